# join takes any iterable, and lets its error through.
# level: language
# needs:
# exercises: PyUnicode_Join
# since:
def failing(*items):
    yield from items
    raise ZeroDivisionError


print(",".join({"a": 1, "b": 2}), ",".join(iter("xy")))
try:
    ",".join(failing("a"))
except ZeroDivisionError:
    print("ZeroDivisionError")
