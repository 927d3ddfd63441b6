# Endless recursion through an operator is a RecursionError.
# level: language
# needs:
# exercises: _Py_CheckRecursiveCall
# since:
class C:
    def __neg__(self):
        return -self
try:
    -C()
except RecursionError:
    print("RecursionError")
