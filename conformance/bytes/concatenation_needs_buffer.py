# Text and lists are not added to bytes.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_concat
# since: 3.9
try:
    b"a" + "b"
except TypeError:
    print("TypeError")
try:
    b"a" + [98]
except TypeError:
    print("TypeError")
