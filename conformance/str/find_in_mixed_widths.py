# A narrow needle is found in wide text, and a wide one never in narrow text.
# level: language
# needs:
# exercises: anylib_find
# since: 3.9
print(
    "\U0001f600ab".find("ab"),
    "\u20ac\xe9x".rfind("\xe9x"),
    "abc".find("\u20ac"),
    "\u20ac".rfind("\U0001f600"),
)
