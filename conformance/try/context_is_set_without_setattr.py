# Chaining writes the real fields and bypasses properties.
# level: detail
# needs: functions, lambda, classes, inheritance, descriptors, exceptions, exception-chaining, builtin BaseException, builtin Exception, builtin KeyError, builtin property, builtin repr
# exercises: _PyErr_SetObject
# since: 3.9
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
