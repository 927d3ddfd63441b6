# An error in a generator ends the loop and the program.
# level: language
# needs: functions, exceptions, generators, builtin OverflowError
# exercises: FOR_ITER_GEN
# since: 3.9
def g():
    yield 1
    raise OverflowError
for x in g():
    print(x)
