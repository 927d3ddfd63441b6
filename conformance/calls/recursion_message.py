# The recursion limit counts Python frames exactly.
# level: detail
# needs: functions, exceptions, import sys, builtin RecursionError, builtin str
# exercises: _Py_CheckRecursiveCallPy
# since: 3.12
import sys
sys.setrecursionlimit(30)
def f(n):
    try:
        return f(n + 1)
    except RecursionError as e:
        return n, str(e)
print(f(1))
