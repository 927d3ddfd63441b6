# The two methods are bound as descriptors, so they may be static.
# level: language
# needs:
# exercises: LOAD_SPECIAL
# since:
class M:
    __enter__ = staticmethod(int)
    __exit__ = staticmethod(print)
with M() as v:
    print(v)
