# A failed extend leaves the bytearray as it was.
# level: language
# needs:
# exercises: bytearray_extend_impl
# since:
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
