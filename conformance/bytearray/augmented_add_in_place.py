# += extends the same object, from buffers only.
# level: language
# needs:
# exercises: bytearray_iconcat
# since:
a = b = bytearray(b"a")
a += b"b"
a += memoryview(b"c")
print(b)
try:
    a += [1]
except TypeError:
    print("TypeError")
