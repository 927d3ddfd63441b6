# `bytes` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs:
# exercises: _PyBytes_FromIterator
# since:
def failing():
    yield from [97, 98]
    raise ZeroDivisionError
try:
    print(bytes(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
