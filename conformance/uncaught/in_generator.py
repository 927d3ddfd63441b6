# An error in a generator ends the loop and the program.
# level: language
# needs:
# exercises: FOR_ITER_GEN
# since:
def g():
    yield 1
    raise OverflowError
for x in g():
    print(x)
