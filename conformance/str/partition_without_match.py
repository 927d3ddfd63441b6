# Without a match the text stands on the side where the search began.
# level: language
# needs:
# exercises: rpartition
# since: 3.9
print("ab".partition("x"), "ab".rpartition("x"), "ab".rpartition("\u20ac"))
