# `dict.fromkeys` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs:
# exercises: _PyDict_FromKeys
# since:
def failing():
    yield from [2, 1]
    raise ZeroDivisionError
try:
    print(dict.fromkeys(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
