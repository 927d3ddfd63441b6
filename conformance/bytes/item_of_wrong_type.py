# An item must be an integer.
# level: language
# needs:
# exercises: _PyBytes_FromTuple
# since:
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
