# Cherokee letters fold to upper case.
# level: language
# needs: builtin ascii
# exercises: _PyUnicode_ToFoldedFull
# since: 3.9
print(ascii("\uab70".casefold()), ascii("\u13a0".casefold()), ascii("\u13a0".lower()))
