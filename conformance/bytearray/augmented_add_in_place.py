# += extends the same object, from buffers only.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray, builtin memoryview
# exercises: bytearray_iconcat
# since: 3.9
a = b = bytearray(b"a")
a += b"b"
a += memoryview(b"c")
print(b)
try:
    a += [1]
except TypeError:
    print("TypeError")
