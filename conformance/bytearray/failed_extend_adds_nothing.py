# A failed extend leaves the bytearray as it was.
# level: detail
# needs: functions, variadic-parameters, exceptions, yield-from, bytes, builtin ValueError, builtin ZeroDivisionError, builtin bytearray
# exercises: bytearray_extend_impl
# since: 3.10
def failing(*items):
    yield from items
    raise ZeroDivisionError


a = bytearray(b"a")
try:
    a.extend([98, 256])
except ValueError:
    print("ValueError")
try:
    a.extend(failing(98))
except ZeroDivisionError:
    print("ZeroDivisionError")
print(a)
