# Adding templates merges the strings where they meet.
# level: language
# needs:
# exercises: _PyTemplate_Concat
# since:
template = t"a{1}b" + t"c{2}"
print(template.strings, template.values)
