# A for loop drops the return value.
# level: language
# needs: functions, loop-else, generators
# exercises: FOR_ITER_GEN
# since: 3.9
def g():
    yield 1
    return 2
for x in g():
    print(x)
else:
    print("else")
