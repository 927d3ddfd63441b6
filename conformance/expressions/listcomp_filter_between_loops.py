# A filter skips the evaluation of later iterables.
# level: language
# needs:
# exercises: codegen_sync_comprehension_generator
# since:
print([y for x in [None, "ab"] if x for y in x])
