# yield from a non-iterable fails inside the generator.
# level: language
# needs:
# exercises: GET_YIELD_FROM_ITER
# since:
def g():
    try:
        yield from 1
    except TypeError:
        print("TypeError")
list(g())
