# Containers are tracked, and atoms are not.
# level: detail
# needs:
# exercises: gc_is_tracked_impl
# since:
import gc


class Plain:
    pass


class MyInt(int):
    pass


for x in 1, "a", b"", range(1), object(), (), [], {}, set(), Plain(), MyInt(), int, Plain:
    print(type(x).__name__, gc.is_tracked(x))
