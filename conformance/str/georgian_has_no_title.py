# Georgian letters have capitals, but are their own title case.
# level: language
# needs: builtin ascii
# exercises: _PyUnicode_ToTitleFull
# since: 3.9
c = "\u10d0"
print(ascii(c.upper()), c.title() == c)
