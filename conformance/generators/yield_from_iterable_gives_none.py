# yield from takes any iterable and then evaluates to None.
# level: language
# needs: functions, yield-from, builtin list
# exercises: GET_YIELD_FROM_ITER
# since: 3.9
def g():
    print((yield from "ab"), (yield from []))
print(list(g()))
