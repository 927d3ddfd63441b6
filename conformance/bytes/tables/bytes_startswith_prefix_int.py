# `bytes.startswith` raises TypeError for an int as its prefix.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_startswith_impl
# since: 3.9
try:
    print(b"abc".startswith(98))
except TypeError:
    print("TypeError")
