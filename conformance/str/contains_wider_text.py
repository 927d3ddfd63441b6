# A wide character is not found by its low byte.
# level: language
# needs:
# exercises: PyUnicode_Contains
# since:
print("\u0161" in "a", "a" in "\u0161\u6100", "\uf600" in "\U0001f600", "\xe9" in "\u20ac\xe9")
