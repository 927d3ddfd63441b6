# A traceback has an entry for every frame, even when there are thousands.
# level: detail
# needs: functions, exceptions, tracebacks, import sys, builtin ZeroDivisionError
# exercises: PyTraceBack_Here
# since: 3.9
import sys

def descend(depth):
    return descend(depth - 1) if depth else 1 // 0

sys.setrecursionlimit(4000)
try:
    descend(3000)
except ZeroDivisionError as error:
    entry, count = error.__traceback__, 0
    while entry:
        entry, count = entry.tb_next, count + 1
    print(count)
