# A backslash and newline in a literal give nothing, unless it is raw.
# level: language
# needs:
# exercises: decode_unicode_with_escapes
# since:
print("a\
b", list(r"a\
b"))
