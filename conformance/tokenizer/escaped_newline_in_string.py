# A backslash and newline in a literal give nothing, unless it is raw.
# level: language
# needs: builtin list
# exercises: decode_unicode_with_escapes
# since: 3.9
print("a\
b", list(r"a\
b"))
