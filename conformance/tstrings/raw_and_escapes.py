# Escapes and doubled braces work in the text, unless it is raw.
# level: language
# needs:
# exercises: _PyPegen_template_str
# since:
print(t"\x41{{{0}}}".strings, rt"\x41{0}".strings, TR"\n".strings)
