# `str.endswith` accepts an int beyond a machine word as its end.
# level: detail
# needs: big-ints
# exercises: unicode_endswith_impl
# since: 3.9
print("ab".endswith("a", 0, 10**30))
