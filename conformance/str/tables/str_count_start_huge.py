# `str.count` accepts an int beyond a machine word as its start.
# level: detail
# needs:
# exercises: unicode_count_impl
# since:
print("aaa".count("a", 10**30))
