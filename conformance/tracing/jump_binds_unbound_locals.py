# A jump sets unbound locals to None, with a warning.
# level: detail
# needs: functions, lambda, variadic-parameters, import sys, import warnings
# exercises: frame_lineno_set_impl
# since: 3.12
import sys, warnings
warnings.showwarning = lambda message, *rest: print(message)
def f():
    a = b = 1
    print(a, b)
def trace(frame, event, arg):
    if event == "line":
        frame.f_lineno += 1
        sys.settrace(None)
    return trace
sys.settrace(trace)
f()
