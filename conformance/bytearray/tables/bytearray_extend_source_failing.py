# `bytearray.extend` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs:
# exercises: bytearray_extend_impl
# since:
def failing():
    yield from [100, 101]
    raise ZeroDivisionError
data = bytearray(b"abc")
try:
    print(data.extend(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
