# `dict.fromkeys` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError, builtin dict
# exercises: _PyDict_FromKeys
# since: 3.9
def failing():
    yield from [2, 1]
    raise ZeroDivisionError
try:
    print(dict.fromkeys(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
