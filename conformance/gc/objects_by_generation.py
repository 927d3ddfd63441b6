# A survivor moves to the next generation.
# level: detail
# needs: comprehensions, generator-expressions, import gc, builtin any, builtin range
# exercises: _PyGC_GetObjects
# since: 3.9
import gc

gc.disable()
a = []
for generation in 0, 1, 2:
    print([any(x is a for x in gc.get_objects(g)) for g in range(3)])
    gc.collect(generation)
