# Bytes cannot be changed.
# level: language
# needs: del, exceptions, bytes, builtin TypeError
# exercises: bytes_subscript
# since: 3.9
b = b"a"
try:
    b[0] = 1
except TypeError:
    print("TypeError")
try:
    del b[0]
except TypeError:
    print("TypeError")
