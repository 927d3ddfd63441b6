# `bytes.replace` raises TypeError for an int as its pattern.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_replace_impl
# since: 3.9
try:
    print(b"abc".replace(98, b"-"))
except TypeError:
    print("TypeError")
