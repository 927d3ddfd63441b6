# Bytes equal a bytearray or a view, but not a list.
# level: language
# needs:
# exercises: bytearray_richcompare
# since:
print(b"a" == bytearray(b"a"), b"a" == memoryview(b"a"), b"a" == [97], b"a" < bytearray(b"b"))
