# join refuses text and ints.
# level: language
# needs:
# exercises: bytes_join
# since:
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
