# An error of the iterable is raised as it is.
# level: language
# needs:
# exercises: _PyBytes_FromIterator
# since:
def failing(*items):
    yield from items
    raise ZeroDivisionError


try:
    bytes(failing(1))
except ZeroDivisionError:
    print("ZeroDivisionError")
