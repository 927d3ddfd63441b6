# A wide character may follow a long run of ASCII.
# level: language
# needs:
# exercises: find_first_nonascii
# since:
s = (b"a" * 37 + b"\xc3\xa9\xe2\x82\xac\xf0\x9f\x98\x80").decode()
print(len(s), s[36:])
