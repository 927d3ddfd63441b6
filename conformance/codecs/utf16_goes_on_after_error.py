# After a lone surrogate, decoding resumes at the next unit.
# level: language
# needs: bytes, builtin ascii
# exercises: PyUnicode_DecodeUTF16Stateful
# since: 3.9
for handler in "replace", "ignore":
    print(ascii(b"\xd8\0\0a\xdc\0\0b\0".decode("utf-16-be", handler)))
