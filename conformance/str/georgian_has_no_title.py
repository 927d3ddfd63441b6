# Georgian letters have capitals, but are their own title case.
# level: language
# needs:
# exercises: _PyUnicode_ToTitleFull
# since:
print(ascii("\u10d0".upper()), ascii("\u10d0".title()))
