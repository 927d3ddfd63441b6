# __release_buffer__ takes only a live view of its own object.
# level: detail
# needs: exceptions, bytes, builtin OverflowError, builtin TypeError, builtin ValueError, builtin bytearray, builtin memoryview
# exercises: wrap_releasebuffer
# since: 3.12
b = bytearray(b"a")
view = b.__buffer__(0)
try:
    b.__release_buffer__(1)
except TypeError as e:
    print(e)
try:
    b.__release_buffer__(memoryview(b""))
except ValueError as e:
    print(e)
b.__release_buffer__(view)
try:
    view[0]
except ValueError as e:
    print(e)
try:
    b.__buffer__(2 ** 40)
except OverflowError as e:
    print(e)
