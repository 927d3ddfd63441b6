# Cherokee letters fold to upper case.
# level: language
# needs:
# exercises: _PyUnicode_ToFoldedFull
# since:
print(ascii("\uab70".casefold()), ascii("\u13a0".casefold()), ascii("\u13a0".lower()))
