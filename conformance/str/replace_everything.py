# Deleting every match can leave nothing.
# level: language
# needs:
# exercises: replace
# since:
print(["abab".replace("ab", ""), "ab".replace("abc", ""), "ab".replace("\u20ac", "x")])
