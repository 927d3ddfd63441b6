# An implicit return has the line of whichever branch reached it.
# level: detail
# needs: functions, code-objects, import sys
# exercises: duplicate_exits_without_lineno
# since: 3.9
import sys
def f(a, b):
    if a:
        if b:
            pass
    else:
        a = 1
def trace(frame, event, arg):
    if event == "return":
        print(frame.f_lineno - f.__code__.co_firstlineno)
    return trace
sys.settrace(trace)
f(1, 1), f(1, 0), f(0, 0)
sys.settrace(None)
