# The object of a UnicodeDecodeError is bytes.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin UnicodeDecodeError
# exercises: UnicodeDecodeError_init
# since: 3.9
print(UnicodeDecodeError("codec", b"ab", 0, 1, "why").object)
try:
    UnicodeDecodeError("codec", "ab", 0, 1, "why")
except TypeError:
    print("TypeError")
