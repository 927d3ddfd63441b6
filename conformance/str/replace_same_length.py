# Patterns of the replacement's length are swapped in place.
# level: language
# needs:
# exercises: replace
# since: 3.9
print("abcabcab".replace("ab", "XY"), "abcabcab".replace("ab", "X\u20ac", 2))
