# yield from takes any iterable and then evaluates to None.
# level: language
# needs:
# exercises: GET_YIELD_FROM_ITER
# since:
def g():
    print((yield from "ab"), (yield from []))
print(list(g()))
