# Tuples with equal first items sort by the rest.
# level: language
# needs: builtin sorted
# exercises: unsafe_tuple_compare
# since: 3.9
print(sorted([(1, "b"), (1,), (0, "z"), (1, "a", 0), (1, "a")]), sorted([(1,), ()]))
