# The methods of complex decline order and other types.
# level: language
# needs: complex
# exercises: complex_richcompare
# since: 3.9
print((1j).__lt__(2j), (1j).__eq__("a"), (1j).__add__([]), (1j).__rtruediv__(2) == -2j)
