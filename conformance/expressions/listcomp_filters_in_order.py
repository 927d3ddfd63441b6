# A second if clause is tested only when the first passes.
# level: language
# needs: comprehensions
# exercises: codegen_sync_comprehension_generator
# since: 3.9
print([x for x in [0, 1, 2, 4] if x if 4 // x < 4])
