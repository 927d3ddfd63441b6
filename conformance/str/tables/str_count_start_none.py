# `str.count` accepts None as its start.
# level: language
# needs:
# exercises: unicode_count_impl
# since:
print("aaa".count("a", None))
