# Width counts code points, not columns or bytes.
# level: language
# needs:
# exercises: calc_padding
# since:
print(format("\U0001f600", "*^3"), format("e\u0301", "*>3"), format(1.5, "\u20ac>5"))
