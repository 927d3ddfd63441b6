# Escapes, prefixes and adjacent pieces.
# level: language
# needs: bytes, builtin ascii
# exercises: _PyPegen_concatenate_strings
# since: 3.9
print(ascii("a" 'b' """c
d""" "\x41\101\u00e9\U0001F600\N{DIGIT ONE}\t\
e"), r"\n", b"\xff" Rb"\d", u"u")
