# endswith matches at the end bound.
# level: language
# needs:
# exercises: tailmatch
# since: 3.9
print(
    "abcd".endswith("bc", 0, 3),
    "abcd".endswith("bc", 2, 3),
    "abcd".endswith("a", -9, -3),
    "ab".endswith("b", 0, 99),
)
