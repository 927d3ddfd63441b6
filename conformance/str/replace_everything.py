# Deleting every match can leave nothing.
# level: language
# needs:
# exercises: replace
# since: 3.9
print(["abab".replace("ab", ""), "ab".replace("abc", ""), "ab".replace("\u20ac", "x")])
