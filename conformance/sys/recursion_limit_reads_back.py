# The recursion limit reads back as it was set.
# level: language
# needs: import sys
# exercises: sys_getrecursionlimit_impl, sys_setrecursionlimit_impl
# since: 3.9
import sys
sys.setrecursionlimit(321)
print(sys.getrecursionlimit())
