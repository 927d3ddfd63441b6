# A generator can be moved when it yields.
# level: detail
# needs: functions, generators, import sys, builtin list
# exercises: frame_lineno_set_impl
# since: 3.14
import sys
def g():
    yield 1
    yield 2
    yield 3
def trace(frame, event, arg):
    if event == "return" and arg == 1:
        frame.f_lineno += 2
    return trace
sys.settrace(trace)
print(list(g()))
sys.settrace(None)
