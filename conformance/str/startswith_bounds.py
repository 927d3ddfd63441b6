# startswith matches at the start bound.
# level: language
# needs:
# exercises: tailmatch
# since: 3.9
print(
    "abcd".startswith("bc", 1),
    "abcd".startswith("bc", 1, 2),
    "abcd".startswith("d", -1),
    "ab".startswith("abc"),
)
