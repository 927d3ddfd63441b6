# A bytearray is ordered with any buffer, and not with text.
# level: language
# needs:
# exercises: bytearray_richcompare
# since:
a = bytearray(b"b")
print(a > b"ab", a <= memoryview(b"b"), a != b"b\0", a == "b")
try:
    a < "c"
except TypeError:
    print("TypeError")
