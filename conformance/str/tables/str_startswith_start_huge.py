# `str.startswith` accepts an int beyond a machine word as its start.
# level: detail
# needs:
# exercises: unicode_startswith_impl
# since:
print("ab".startswith("b", 10**30))
