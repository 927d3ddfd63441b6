# __release_buffer__ takes only a live view of its own object.
# level: detail
# needs: exceptions, bytes, builtin TypeError, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: wrap_releasebuffer
# since: 3.12
a = bytearray(1)
m = memoryview(a)
try:
    a.__release_buffer__(1)
except TypeError as e:
    print(e)
try:
    a.__release_buffer__(memoryview(b""))
except ValueError as e:
    print(e)
a.__release_buffer__(m)
a.append(0)
try:
    m[0]
except ValueError as e:
    print(e)
