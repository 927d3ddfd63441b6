# A table has exactly 256 bytes.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin ValueError
# exercises: bytes_translate_impl
# since: 3.9
try:
    b"a".translate(b"short")
except ValueError:
    print("ValueError")
try:
    b"a".translate({97: 98})
except TypeError:
    print("TypeError")
