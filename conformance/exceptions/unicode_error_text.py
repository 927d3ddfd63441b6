# A Unicode error shows one unit, or else a range, whatever its attributes are set to.
# level: detail
# needs: exceptions, bytes, builtin TypeError, builtin UnicodeDecodeError, builtin UnicodeEncodeError, builtin UnicodeTranslateError, builtin bytearray, builtin str
# exercises: UnicodeEncodeError_str
# since: 3.14
for start, end in [(0, 1), (1, 2), (2, 3), (0, 2), (3, 4), (-1, 0)]:
    print(UnicodeEncodeError("e", "\xe9\u20ac\U0001f600", start, end, "r"))
    print(UnicodeDecodeError("e", bytearray(b"\x01\x80\xff"), start, end, "r"))
error = UnicodeTranslateError("a", 0, 1, "r")
print(error)
error.object = b"a"
try:
    str(error)
except TypeError as refusal:
    print(refusal)
