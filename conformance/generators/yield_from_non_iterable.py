# yield from a non-iterable fails inside the generator.
# level: language
# needs: functions, exceptions, yield-from, builtin TypeError, builtin list
# exercises: GET_YIELD_FROM_ITER
# since: 3.9
def g():
    try:
        yield from 1
    except TypeError:
        print("TypeError")
list(g())
