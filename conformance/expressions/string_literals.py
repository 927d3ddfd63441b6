# Escapes, prefixes and adjacent pieces.
# level: language
# needs:
# exercises: _PyPegen_concatenate_strings
# since:
print(ascii("a" 'b' """c
d""" "\x41\101\u00e9\U0001F600\N{DIGIT ONE}\t\
e"), r"\n", b"\xff" Rb"\d", u"u")
