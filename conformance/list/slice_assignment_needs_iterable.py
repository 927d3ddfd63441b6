# A failed slice assignment changes nothing.
# level: language
# needs: functions, variadic-parameters, exceptions, yield-from, slices, builtin TypeError, builtin ZeroDivisionError
# exercises: list_ass_slice
# since: 3.9
def failing(*items):
    yield from items
    raise ZeroDivisionError


a = [1, 2]
try:
    a[:1] = 5
except TypeError:
    print("TypeError")
try:
    a[:1] = failing(7)
except ZeroDivisionError:
    print("ZeroDivisionError")
print(a)
