# The empty string is found at each bound, but not past the end.
# level: language
# needs:
# exercises: any_find_slice
# since: 3.9
print(
    "abc".find("", 3),
    "abc".find("", 4),
    "abc".rfind(""),
    "abc".rfind("", 0, 1),
    "abc".find("", 2, 1),
)
