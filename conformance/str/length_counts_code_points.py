# Length counts code points, not bytes, UTF-16 units or glyphs.
# level: language
# needs: builtin len
# exercises: unicode_length
# since: 3.9
print(len("\xe9"), len("e\u0301"), len("\U0001f600"), len("a\0b"))
