# A character is not found in another that shares its low bits.
# level: language
# needs:
# exercises: PyUnicode_Contains
# since: 3.9
print("\u0161" in "a", "a" in "\u0161\u6100", "\uf600" not in "\U0001f600")
