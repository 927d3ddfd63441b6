# A wide character may follow a long run of ASCII.
# level: language
# needs: bytes, slices, builtin len
# exercises: find_first_nonascii
# since: 3.9
s = (b"a" * 37 + b"\xc3\xa9\xe2\x82\xac\xf0\x9f\x98\x80").decode()
print(len(s), s[36:])
