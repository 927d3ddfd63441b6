# `str.count` accepts an int beyond a machine word as its start.
# level: detail
# needs: big-ints
# exercises: unicode_count_impl
# since: 3.9
print("aaa".count("a", 10**30))
