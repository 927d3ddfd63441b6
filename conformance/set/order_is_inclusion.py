# < is a proper subset, and <= any subset.
# level: language
# needs:
# exercises: set_richcompare
# since:
print({1} < {1, 2}, {1} < {1}, {1} <= {1}, {1, 2} > {2}, {1} > {1}, set() >= set())
