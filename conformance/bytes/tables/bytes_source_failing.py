# `bytes` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError, builtin bytes
# exercises: _PyBytes_FromIterator
# since: 3.9
def failing():
    yield from [97, 98]
    raise ZeroDivisionError
try:
    print(bytes(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
