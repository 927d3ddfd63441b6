# An item must lie from 0 to 255.
# level: language
# needs: exceptions, big-ints, builtin ValueError, builtin bytes, builtin iter
# exercises: _PyBytes_FromList
# since: 3.9
try:
    bytes([256])
except ValueError:
    print("ValueError")
try:
    bytes((-1,))
except ValueError:
    print("ValueError")
try:
    bytes(iter([10**30]))
except ValueError:
    print("ValueError")
