# Bytes equal a bytearray or a view, but not a list.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_richcompare
# since: 3.9
print(b"a" == bytearray(b"a"), b"a" == memoryview(b"a"), b"a" == [97], b"a" < bytearray(b"b"))
