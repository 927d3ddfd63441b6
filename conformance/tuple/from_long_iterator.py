# An iterator of unknown length is read to its end.
# level: language
# needs: functions, variadic-parameters, exceptions, yield-from, builtin ZeroDivisionError, builtin filter, builtin len, builtin range, builtin tuple
# exercises: PySequence_Tuple
# since: 3.9
def failing(*items):
    yield from items
    raise ZeroDivisionError


t = tuple(filter(None, range(100)))
print(len(t), t[0], t[-1])
try:
    tuple(failing(1))
except ZeroDivisionError:
    print("ZeroDivisionError")
