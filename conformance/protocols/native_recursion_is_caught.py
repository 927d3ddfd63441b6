# Recursion with no Python frame in it still ends in RecursionError.
# level: detail
# needs: classes, exceptions, builtin RecursionError, builtin len, builtin staticmethod
# exercises: _Py_CheckRecursiveCall
# since: 3.10
class C:
    pass
C.__call__ = C()
try:
    C()()
except RecursionError:
    print("RecursionError")
s = staticmethod(len)
s.__init__(s)
try:
    s()
except RecursionError:
    print("RecursionError")
