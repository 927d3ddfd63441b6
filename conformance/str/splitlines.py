# Text has more kinds of line break than bytes have.
# level: language
# needs: keyword-arguments
# exercises: PyUnicode_Splitlines
# since: 3.9
text = "a\r\nb\n\rc\x0bd\x0ce\x1cf\x1fg\x85h\u2028i\n"
print(text.splitlines(), text.splitlines(True), sep="\n")
print(text.encode().splitlines(), "".splitlines(), "\n".splitlines())
