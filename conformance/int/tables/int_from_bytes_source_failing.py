# `int.from_bytes` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs:
# exercises: int_from_bytes_impl
# since:
def failing():
    yield from [1, 2]
    raise ZeroDivisionError
try:
    print(int.from_bytes(failing(), "big"))
except ZeroDivisionError:
    print("ZeroDivisionError")
