# Survivors move up one generation, where younger collections do not reach them.
# level: detail
# needs: lambda, del, comprehensions, generator-expressions, slices, import gc, builtin any, builtin range
# exercises: gc_get_objects_impl
# since: 3.9
import gc
gc.disable()
gc.collect()
x = []; x.append(x)
where = lambda: [any(o is x for o in gc.get_objects(n)) for n in range(3)]
print(where())
gc.collect(0); print(where(), gc.get_count()[1:])
gc.collect(1); print(where(), gc.get_count()[1:])
del x
print(gc.collect(0), gc.collect(1), gc.collect(2))
