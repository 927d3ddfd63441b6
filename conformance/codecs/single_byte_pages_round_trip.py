# Each byte of a full code page survives a round trip.
# level: language
# needs: builtin ascii, builtin bytes, builtin range
# exercises: PyUnicode_BuildEncodingMap
# since: 3.9
data = bytes(range(256))
for name in "cp437", "koi8-r", "iso8859-15", "mac-roman":
    text = data.decode(name)
    print(ascii(text[0xA4]), text.encode(name) == data)
