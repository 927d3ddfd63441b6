# `bytes.translate` raises TypeError for an int as its deletions.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_translate_impl
# since: 3.9
try:
    print(b"abc".translate(None, 98))
except TypeError:
    print("TypeError")
