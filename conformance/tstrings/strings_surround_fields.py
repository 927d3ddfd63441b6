# There is always one more string than there are fields.
# level: language
# needs: t-strings
# exercises: _PyTemplate_Build
# since: 3.14
print(t"".strings, t"a".strings, t"{1}".strings, t"{1}{2}b".strings)
