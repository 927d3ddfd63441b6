# Georgian letters have capitals, but are their own title case.
# level: language
# needs:
# exercises: _PyUnicode_ToTitleFull
# since:
c = "\u10d0"
print(ascii(c.upper()), c.title() == c)
