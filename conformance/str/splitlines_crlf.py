# CR LF is one line break, and LF CR is two.
# level: language
# needs:
# exercises: splitlines
# since: 3.9
print("a\r\nb\n\rc\rd".splitlines())
