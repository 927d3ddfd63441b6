# Endless recursion through an operator is a RecursionError.
# level: language
# needs: functions, classes, exceptions, builtin RecursionError
# exercises: _Py_CheckRecursiveCall
# since: 3.9
class C:
    def __neg__(self):
        return -self
try:
    -C()
except RecursionError:
    print("RecursionError")
