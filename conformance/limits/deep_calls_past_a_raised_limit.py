# With the recursion limit out of the way, recursion through native code still raises RecursionError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _thread, import sys, builtin Exception, builtin list, builtin map, builtin range, builtin type
# exercises: _Py_CheckRecursiveCall
# since: 3.12
import sys
from _limits import show

def descend(n):
    return list(map(descend, [n]))

sys.setrecursionlimit(10**9)
show(descend, 0)
