# `str.join` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs:
# exercises: PyUnicode_Join
# since:
def failing():
    yield from ["a", "b"]
    raise ZeroDivisionError
try:
    print("-".join(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
