# An error of the iterable is raised by each method.
# level: language
# needs: functions, variadic-parameters, exceptions, yield-from, sets, builtin ZeroDivisionError
# exercises: set_difference_update_internal
# since: 3.9
def failing(*items):
    yield from items
    raise ZeroDivisionError


s = {1}
try:
    s.union(failing())
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    s.intersection(failing())
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    s.difference(failing())
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    s.symmetric_difference(failing())
except ZeroDivisionError:
    print("ZeroDivisionError")
