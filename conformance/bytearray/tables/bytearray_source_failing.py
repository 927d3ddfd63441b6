# `bytearray` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError, builtin bytearray
# exercises: bytearray___init___impl
# since: 3.9
def failing():
    yield from [97, 98]
    raise ZeroDivisionError
try:
    print(bytearray(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
