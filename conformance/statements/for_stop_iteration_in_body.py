# StopIteration raised in the body is not the end of the loop.
# level: language
# needs: functions, exceptions, builtin StopIteration
# exercises: FOR_ITER
# since: 3.9
def f():
    for x in [1, 2]:
        raise StopIteration
    print("unreached")
try:
    f()
except StopIteration:
    print("StopIteration")
