# Only six ASCII bytes are white space.
# level: language
# needs: bytes
# exercises: split_whitespace
# since: 3.9
print(b" a\tb\nc\vd\fe\rf\x1cg\x85h\xa0i ".split())
