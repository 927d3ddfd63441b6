# join refuses text and ints.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_join
# since: 3.9
try:
    b"".join(["a"])
except TypeError:
    print("TypeError")
try:
    b"".join(b"ab")
except TypeError:
    print("TypeError")
try:
    b"".join(1)
except TypeError:
    print("TypeError")
