# A comprehension's target can be nested and starred.
# level: language
# needs: starred-assignment, comprehensions
# exercises: codegen_sync_comprehension_generator
# since: 3.9
print([(a, b, c) for a, (b, *c) in [(1, "xyz")]])
