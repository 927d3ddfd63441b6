# StopIteration raised in the body is not the end of the loop.
# level: language
# needs:
# exercises: FOR_ITER
# since:
def f():
    for x in [1, 2]:
        raise StopIteration
    print("unreached")
try:
    f()
except StopIteration:
    print("StopIteration")
