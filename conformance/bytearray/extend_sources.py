# extend takes a buffer, an iterable or the bytearray itself.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray, builtin range
# exercises: bytearray_extend_impl
# since: 3.9
a = bytearray(b"a")
a.extend(b"b")
a.extend(range(99, 101))
a.extend(a)
print(a)
try:
    a.extend(1)
except TypeError:
    print("TypeError")
try:
    a.extend("a")
except TypeError:
    print("TypeError")
