# `frozenset.isdisjoint` raises ZeroDivisionError for an iterator that ends in that error as its operand.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError, builtin frozenset
# exercises: set_isdisjoint_impl
# since: 3.9
def failing():
    yield from [2, 3]
    raise ZeroDivisionError
try:
    print(frozenset([1]).isdisjoint(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
