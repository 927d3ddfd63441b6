# An item is an unsigned int, and a slice is bytes.
# level: language
# needs: exceptions, bytes, slices, builtin IndexError, builtin TypeError, builtin list
# exercises: bytes_subscript
# since: 3.9
b = b"a\xff"
print(b[0], b[-1], b[1:], list(b))
try:
    b[2]
except IndexError:
    print("IndexError")
try:
    b["a"]
except TypeError:
    print("TypeError")
