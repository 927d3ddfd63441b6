# An iota subscript becomes a letter in upper case, and stays in title case.
# level: language
# needs:
# exercises: _PyUnicode_ToUpperFull
# since:
print(ascii("\u1fb3".upper()), ascii("\u1fb3".title()))
