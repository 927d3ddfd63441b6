# The recursion limit counts Python frames exactly.
# level: detail
# needs:
# exercises: _Py_CheckRecursiveCallPy
# since:
import sys
sys.setrecursionlimit(30)
def f(n):
    try:
        return f(n + 1)
    except RecursionError as e:
        return n, str(e)
print(f(1))
