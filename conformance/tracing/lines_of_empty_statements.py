# pass, break, continue and constant tests keep their line events.
# level: detail
# needs: functions, code-objects, import sys
# exercises: basicblock_remove_redundant_nops
# since: 3.10
import sys
def f():
    while True:
        for _ in "a":
            continue
        if 0:
            pass
        else:
            pass
        break
def trace(frame, event, arg):
    print(event, frame.f_lineno - f.__code__.co_firstlineno)
    return trace
sys.settrace(trace)
f()
sys.settrace(None)
