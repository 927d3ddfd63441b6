# Text of different widths is joined in either order.
# level: language
# needs:
# exercises: PyUnicode_Concat
# since: 3.9
print("a" + "\xe9", "\u20ac" + "\xe9", "\xe9" + "\U0001f600" + "\u20ac")
