# A trace function cannot jump into a loop or a handler, or out of the code.
# level: detail
# needs: functions, exceptions, import sys, builtin KeyError, builtin ValueError
# exercises: frame_lineno_set_impl
# since: 3.10
import sys
def f():
    pass
    for i in ():
        pass
    try:
        f.x = 1
    except KeyError:
        pass
def trace(frame, event, arg):
    if event == "call":
        try:
            frame.f_lineno = frame.f_lineno + 1
        except ValueError as e:
            print(e)
        return trace
    for offset in 2, 6, -5, 99:
        try:
            frame.f_lineno += offset
        except ValueError as e:
            print(e)
    sys.settrace(None)
sys.settrace(trace)
f()
