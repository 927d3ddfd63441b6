# A table has exactly 256 bytes.
# level: language
# needs:
# exercises: bytes_translate_impl
# since:
try:
    b"a".translate(b"short")
except ValueError:
    print("ValueError")
try:
    b"a".translate({97: 98})
except TypeError:
    print("TypeError")
