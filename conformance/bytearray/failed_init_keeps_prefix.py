# __init__ keeps the items read before an error.
# level: detail
# needs: functions, variadic-parameters, exceptions, yield-from, bytes, builtin ZeroDivisionError, builtin bytearray
# exercises: bytearray___init___impl
# since: 3.9
def failing(*items):
    yield from items
    raise ZeroDivisionError


a = bytearray(b"old")
try:
    a.__init__(failing(1, 2))
except ZeroDivisionError as e:
    print(e)
print(a)
