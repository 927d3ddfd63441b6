# A count limits replacements from the left.
# level: language
# needs:
# exercises: replace
# since: 3.9
print(
    "aaa".replace("a", "b", 2),
    "aaa".replace("a", "b", 0),
    "aaa".replace("a", "b", -1),
    "aaa".replace("a", "b", 9),
)
