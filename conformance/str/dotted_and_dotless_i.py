# Case mapping ignores Turkish rules.
# level: language
# needs:
# exercises: _PyUnicode_ToLowerFull
# since:
print(ascii("\u0130".lower()), "\u0131".upper(), "I".lower())
