# An empty pattern matches around every character.
# level: language
# needs:
# exercises: replace
# since: 3.9
print("ab".replace("", "-"), "abc".replace("", "-", 2), "".replace("", "x"), "".replace("", "x", 1))
