# Case mapping ignores Turkish rules.
# level: language
# needs: builtin ascii
# exercises: _PyUnicode_ToLowerFull
# since: 3.9
print(ascii("\u0130".lower()), "\u0131".upper(), "I".lower())
