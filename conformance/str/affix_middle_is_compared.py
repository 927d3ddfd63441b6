# An affix with the right ends can still differ in the middle.
# level: language
# needs:
# exercises: tailmatch
# since: 3.9
print("\u20acaxc".endswith("abc"), "\u20acabc".endswith("abc"), "a\u20acc".startswith("abc"))
