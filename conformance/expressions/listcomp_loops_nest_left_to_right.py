# The first for clause is the outermost loop.
# level: language
# needs:
# exercises: codegen_sync_comprehension_generator
# since:
print([a + b for a in "xy" for b in "12"])
