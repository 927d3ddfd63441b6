# Escapes and doubled braces work in the text, unless it is raw.
# level: language
# needs: t-strings
# exercises: _PyPegen_template_str
# since: 3.14
print(t"\x41{{{0}}}".strings, rt"\x41{0}".strings, TR"\n".strings)
