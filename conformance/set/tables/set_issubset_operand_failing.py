# `set.issubset` raises ZeroDivisionError for an iterator that ends in that error as its operand.
# level: language
# needs: functions, exceptions, yield-from, sets, builtin ZeroDivisionError
# exercises: set_issubset_impl
# since: 3.9
def failing():
    yield from [1, 3]
    raise ZeroDivisionError
try:
    print({1, 2}.issubset(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
