# extend takes a buffer, an iterable or the bytearray itself.
# level: language
# needs:
# exercises: bytearray_extend_impl
# since:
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
