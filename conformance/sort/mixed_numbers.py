# Ints, floats and bools sort together, exactly.
# level: language
# needs: floats, big-ints, builtin sorted
# exercises: safe_object_compare
# since: 3.9
print(sorted([2**53 + 1, 2.0**53, True, 1.0, -0.0, 0, -(10**30)]))
