# The first for clause is the outermost loop.
# level: language
# needs: comprehensions
# exercises: codegen_sync_comprehension_generator
# since: 3.9
print([a + b for a in "xy" for b in "12"])
