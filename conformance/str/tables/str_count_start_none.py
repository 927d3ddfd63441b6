# `str.count` accepts None as its start.
# level: language
# needs:
# exercises: unicode_count_impl
# since: 3.9
print("aaa".count("a", None))
