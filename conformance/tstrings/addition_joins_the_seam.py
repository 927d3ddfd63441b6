# Adding templates merges the strings where they meet.
# level: language
# needs: t-strings
# exercises: _PyTemplate_Concat
# since: 3.14
template = t"a{1}b" + t"c{2}"
print(template.strings, template.values)
