# `bytearray.extend` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, bytes, builtin ZeroDivisionError, builtin bytearray
# exercises: bytearray_extend_impl
# since: 3.9
def failing():
    yield from [100, 101]
    raise ZeroDivisionError
data = bytearray(b"abc")
try:
    print(data.extend(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
