# `int.from_bytes` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError, builtin int
# exercises: int_from_bytes_impl
# since: 3.9
def failing():
    yield from [1, 2]
    raise ZeroDivisionError
try:
    print(int.from_bytes(failing(), "big"))
except ZeroDivisionError:
    print("ZeroDivisionError")
