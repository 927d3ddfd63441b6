# A filter skips the evaluation of later iterables.
# level: language
# needs: comprehensions
# exercises: codegen_sync_comprehension_generator
# since: 3.9
print([y for x in [None, "ab"] if x for y in x])
