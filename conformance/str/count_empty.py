# The empty string is counted between all characters.
# level: language
# needs:
# exercises: unicode_count_impl
# since: 3.9
print("abc".count(""), "".count(""), "abc".count("", 1, 2), "abc".count("", 3), "abc".count("", 4))
