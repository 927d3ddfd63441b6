# Escapes, prefixes and adjacent pieces.
print(ascii("a" 'b' """c
d""" "\x41\101\u00e9\U0001F600\N{DIGIT ONE}\t\
e"), r"\n", b"\xff" Rb"\d", u"u")
