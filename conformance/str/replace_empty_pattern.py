# An empty pattern matches around every character.
# level: language
# needs:
# exercises: replace
# since:
print("ab".replace("", "-"), "abc".replace("", "-", 2), "".replace("", "x"), "".replace("", "x", 1))
