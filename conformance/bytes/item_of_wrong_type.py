# An item must be an integer.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin bytes
# exercises: _PyBytes_FromTuple
# since: 3.9
try:
    bytes([1.0])
except TypeError:
    print("TypeError")
try:
    bytes(("a",))
except TypeError:
    print("TypeError")
try:
    bytes([b"a"])
except TypeError:
    print("TypeError")
