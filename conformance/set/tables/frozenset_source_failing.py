# `frozenset` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError, builtin frozenset
# exercises: make_new_frozenset
# since: 3.9
def failing():
    yield from [4, 4]
    raise ZeroDivisionError
try:
    print(frozenset(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
