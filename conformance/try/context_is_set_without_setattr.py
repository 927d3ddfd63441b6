# Chaining writes the real fields and bypasses properties.
# level: detail
# needs:
# exercises: _PyErr_SetObject
# since:
class E(Exception):
    def __setattr__(self, n, v):
        print("set", n)
    __context__ = property(lambda self: "fake")
try:
    try:
        raise KeyError
    except KeyError:
        raise E from None
except E as e:
    print(e.__context__, repr(BaseException.__context__.__get__(e)))
