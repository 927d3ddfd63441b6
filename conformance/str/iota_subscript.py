# An iota subscript becomes a letter in upper case, and stays in title case.
# level: language
# needs: builtin ascii
# exercises: _PyUnicode_ToUpperFull
# since: 3.9
print(ascii("\u1fb3".upper()), ascii("\u1fb3".title()))
