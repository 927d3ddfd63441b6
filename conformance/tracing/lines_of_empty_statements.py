# pass, break, continue and constant tests keep their line events.
# level: detail
# needs:
# exercises: basicblock_remove_redundant_nops
# since:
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
