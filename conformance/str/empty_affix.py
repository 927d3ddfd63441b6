# The empty affix matches unless the bounds cross.
# level: language
# needs:
# exercises: tailmatch
# since: 3.9
print("a".startswith("", 1), "a".startswith("", 2), "a".endswith("", 1, 0), "".endswith(""))
