# A named tuple's field reads one index and refuses to be changed.
# level: detail
# needs: lambda, classes, inheritance, descriptors, exceptions, import _collections, builtin Exception, builtin delattr, builtin repr, builtin setattr, builtin tuple
# exercises: tuplegetter_descr_get
# since: 3.9
from _collections import _tuplegetter
class P(tuple):
    y = _tuplegetter(1, "doc")
print(P("ab").y, P.y, P.y.__doc__, P.y.__reduce__()[1])
for f in (lambda: P("a").y, lambda: P.y.__get__([]), lambda: setattr(P(), "y", 1), lambda: delattr(P(), "y")):
    try:
        f()
    except Exception as e:
        print(repr(e))
