# A bytearray is ordered with any buffer, and not with text.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray, builtin memoryview
# exercises: bytearray_richcompare
# since: 3.9
a = bytearray(b"b")
print(a > b"ab", a <= memoryview(b"b"), a != b"b\0", a == "b")
try:
    a < "c"
except TypeError:
    print("TypeError")
