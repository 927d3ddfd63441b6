# Runaway recursion raises RecursionError at the limit.
# level: detail
# needs: functions, global, exceptions, import sys, builtin RecursionError
# exercises: _Py_CheckRecursiveCallPy
# since: 3.9
import sys
sys.setrecursionlimit(50)
depth = 0
def dive():
    global depth
    depth += 1
    dive()
try:
    dive()
except RecursionError as error:
    print(depth, error)
