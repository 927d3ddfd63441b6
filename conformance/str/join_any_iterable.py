# join takes any iterable, and lets its error through.
# level: language
# needs: functions, variadic-parameters, exceptions, yield-from, builtin ZeroDivisionError, builtin iter
# exercises: PyUnicode_Join
# since: 3.9
def failing(*items):
    yield from items
    raise ZeroDivisionError


print(",".join({"a": 1, "b": 2}), ",".join(iter("xy")))
try:
    ",".join(failing("a"))
except ZeroDivisionError:
    print("ZeroDivisionError")
