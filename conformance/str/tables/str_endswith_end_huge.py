# `str.endswith` accepts an int beyond a machine word as its end.
# level: detail
# needs:
# exercises: unicode_endswith_impl
# since:
print("ab".endswith("a", 0, 10**30))
