# Text and lists are not added to bytes.
# level: language
# needs:
# exercises: bytes_concat
# since:
try:
    b"a" + "b"
except TypeError:
    print("TypeError")
try:
    b"a" + [98]
except TypeError:
    print("TypeError")
