# `str.join` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError
# exercises: PyUnicode_Join
# since: 3.9
def failing():
    yield from ["a", "b"]
    raise ZeroDivisionError
try:
    print("-".join(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
