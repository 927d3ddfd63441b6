# `bytes.replace` raises TypeError for an int as its pattern.
# level: language
# needs:
# exercises: bytes_replace_impl
# since:
try:
    print(b"abc".replace(98, b"-"))
except TypeError:
    print("TypeError")
