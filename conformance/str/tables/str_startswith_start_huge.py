# `str.startswith` accepts an int beyond a machine word as its start.
# level: detail
# needs: big-ints
# exercises: unicode_startswith_impl
# since: 3.9
print("ab".startswith("b", 10**30))
