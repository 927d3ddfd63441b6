# Containers are tracked, and atoms are not.
# level: detail
# needs: classes, inheritance, bytes, import gc, builtin int, builtin object, builtin range, builtin set, builtin type
# exercises: gc_is_tracked_impl
# since: 3.14
import gc


class Plain:
    pass


class MyInt(int):
    pass


for x in 1, "a", b"", range(1), object(), (), [], {}, set(), Plain(), MyInt(), int, Plain:
    print(type(x).__name__, gc.is_tracked(x))
