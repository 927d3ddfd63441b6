# < is a proper subset, and <= any subset.
# level: language
# needs: sets, builtin set
# exercises: set_richcompare
# since: 3.9
print({1} < {1, 2}, {1} < {1}, {1} <= {1}, {1, 2} > {2}, {1} > {1}, set() >= set())
