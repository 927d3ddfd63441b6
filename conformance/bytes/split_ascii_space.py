# Only six ASCII bytes are white space.
# level: language
# needs:
# exercises: split_whitespace
# since:
print(b" a\tb\nc\vd\fe\rf\x1cg\x85h\xa0i ".split())
