# `bytes.join` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, bytes, builtin ZeroDivisionError
# exercises: bytes_join_impl
# since: 3.9
def failing():
    yield from [b"a", b"b"]
    raise ZeroDivisionError
try:
    print(b"-".join(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
