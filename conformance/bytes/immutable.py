# Bytes cannot be changed.
# level: language
# needs:
# exercises: bytes_subscript
# since:
b = b"a"
try:
    b[0] = 1
except TypeError:
    print("TypeError")
try:
    del b[0]
except TypeError:
    print("TypeError")
