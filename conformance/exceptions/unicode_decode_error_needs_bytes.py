# The object of a UnicodeDecodeError is bytes.
# level: language
# needs:
# exercises: UnicodeDecodeError_init
# since:
print(UnicodeDecodeError("codec", b"ab", 0, 1, "why").object)
try:
    UnicodeDecodeError("codec", "ab", 0, 1, "why")
except TypeError:
    print("TypeError")
