# Each case that is tried has a line event, and the exit has the last one's line.
# level: detail
# needs: functions, match, code-objects, import sys
# exercises: codegen_match_inner
# since: 3.10
import sys
def f(v):
    match v:
        case 1:
            pass
        case [x] if x:
            pass
def trace(frame, event, arg):
    print(event, frame.f_lineno - f.__code__.co_firstlineno)
    return trace
sys.settrace(trace)
f([0])
sys.settrace(None)
