# `bytes.removesuffix` raises TypeError for an int as its suffix.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_removesuffix_impl
# since: 3.9
try:
    print(b"abc".removesuffix(98))
except TypeError:
    print("TypeError")
