# An error of the iterable is raised as it is.
# level: language
# needs: functions, variadic-parameters, exceptions, yield-from, builtin ZeroDivisionError, builtin bytes
# exercises: _PyBytes_FromIterator
# since: 3.9
def failing(*items):
    yield from items
    raise ZeroDivisionError


try:
    bytes(failing(1))
except ZeroDivisionError:
    print("ZeroDivisionError")
