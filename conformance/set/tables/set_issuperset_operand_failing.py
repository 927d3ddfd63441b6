# `set.issuperset` raises ZeroDivisionError for an iterator that ends in that error as its operand.
# level: language
# needs: functions, exceptions, yield-from, sets, builtin ZeroDivisionError
# exercises: set_issuperset_impl
# since: 3.9
def failing():
    yield from [2, 2]
    raise ZeroDivisionError
try:
    print({1, 2}.issuperset(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
