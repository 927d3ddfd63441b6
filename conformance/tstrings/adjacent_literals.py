# Adjacent t-strings are one template.
# level: language
# needs: t-strings
# exercises: _PyPegen_concatenate_tstrings
# since: 3.14
template = t"a" t"{1}b" t"" t"c"
print(template.strings)
