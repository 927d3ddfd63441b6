# An attribute as a comprehension's target is really assigned.
# level: language
# needs: classes, comprehensions
# exercises: codegen_sync_comprehension_generator
# since: 3.9
class C:
    pass
print([C.x for C.x in [1, 2]], C.x)
