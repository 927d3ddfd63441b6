# `dict_keys.isdisjoint` raises ZeroDivisionError for an iterator that ends in that error as its operand.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError
# exercises: dictviews_isdisjoint
# since: 3.9
def failing():
    yield from [2, 3]
    raise ZeroDivisionError
try:
    print({1: 0}.keys().isdisjoint(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
