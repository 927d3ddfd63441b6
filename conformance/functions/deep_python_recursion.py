# Python calls go as deep as the limit allows.
# level: detail
# needs:
# exercises: _PyEvalFramePushAndInit
# since:
import sys
sys.setrecursionlimit(200_000)
def depth(n):
    return n and 1 + depth(n - 1)
print(depth(100_000))
