# Replaced text is not searched again.
# level: language
# needs:
# exercises: replace
# since: 3.9
print("aab".replace("ab", "b"), "aaaaa".replace("aa", "a"), "ab".replace("a", "aa"))
