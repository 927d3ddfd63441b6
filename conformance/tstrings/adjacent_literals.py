# Adjacent t-strings are one template.
# level: language
# needs:
# exercises: _PyPegen_concatenate_tstrings
# since:
template = t"a" t"{1}b" t"" t"c"
print(template.strings)
