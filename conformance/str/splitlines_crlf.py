# CR LF is one line break, and LF CR is two.
# level: language
# needs:
# exercises: splitlines
# since:
print("a\r\nb\n\rc\rd".splitlines())
