# A jump is refused from return and exception events, and to an absurd line.
# level: detail
# needs: functions, exceptions, import sys, builtin ValueError, builtin ZeroDivisionError
# exercises: frame_lineno_set_impl
# since: 3.9
import sys
def f():
    1 // 0
def trace(frame, event, arg):
    if event != "call":
        try:
            frame.f_lineno = 2 ** 40 if event == "line" else frame.f_lineno
        except ValueError as e:
            print(e)
    return trace
sys.settrace(trace)
try:
    f()
except ZeroDivisionError:
    print("ZeroDivisionError")
sys.settrace(None)
