# A range that is not one valid position is shown as it is.
# level: detail
# needs: bytes, builtin UnicodeDecodeError, builtin UnicodeTranslateError, builtin bytearray
# exercises: UnicodeDecodeError_str
# since: 3.12
for start, end in (0, 1), (0, 2), (5, 6), (-1, 0), (1, 1):
    print(UnicodeDecodeError("c", bytearray(b"\xffb"), start, end, "r"))
print(UnicodeTranslateError("ab", 0, 2, "r"))
