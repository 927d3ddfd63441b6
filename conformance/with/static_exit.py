# The two methods are bound as descriptors, so they may be static.
# level: language
# needs: classes, with, builtin int, builtin staticmethod
# exercises: LOAD_SPECIAL
# since: 3.9
class M:
    __enter__ = staticmethod(int)
    __exit__ = staticmethod(print)
with M() as v:
    print(v)
