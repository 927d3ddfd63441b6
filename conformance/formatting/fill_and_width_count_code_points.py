# Width counts code points, not columns or bytes.
# level: language
# needs: floats, builtin format
# exercises: calc_padding
# since: 3.9
print(format("\U0001f600", "*^3"), format("e\u0301", "*>3"), format(1.5, "\u20ac>5"))
