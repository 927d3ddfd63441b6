# A for loop drops the return value.
# level: language
# needs:
# exercises: FOR_ITER_GEN
# since:
def g():
    yield 1
    return 2
for x in g():
    print(x)
else:
    print("else")
