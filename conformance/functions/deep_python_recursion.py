# Python calls go as deep as the limit allows.
# level: detail
# needs: functions, import sys
# exercises: _PyEvalFramePushAndInit
# since: 3.11
import sys
sys.setrecursionlimit(200_000)
def depth(n):
    return n and 1 + depth(n - 1)
print(depth(100_000))
