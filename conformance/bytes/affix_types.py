# An affix is a buffer or a tuple of them, not an int.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: _Py_bytes_tailmatch
# since: 3.9
print(b"ab".startswith((b"x", bytearray(b"a"))), b"ab".endswith(()))
try:
    b"ab".startswith(97)
except TypeError:
    print("TypeError")
try:
    b"ab".endswith(("b",))
except TypeError:
    print("TypeError")
