# The methods of complex decline order and other types.
# level: language
# needs:
# exercises: complex_richcompare
# since:
print((1j).__lt__(2j), (1j).__eq__("a"), (1j).__add__([]), (1j).__rtruediv__(2) == -2j)
