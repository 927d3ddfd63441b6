# A comprehension's target can be nested and starred.
# level: language
# needs:
# exercises: codegen_sync_comprehension_generator
# since:
print([(a, b, c) for a, (b, *c) in [(1, "xyz")]])
