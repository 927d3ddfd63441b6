# Setting f_trace on a running frame gives it line events from then on.
# level: detail
# needs: functions, lambda, variadic-parameters, del, code-objects, frames, import sys
# exercises: frame_trace_set_impl
# since: 3.9
import sys
def trace(frame, event, arg):
    print(event, frame.f_lineno - frame.f_code.co_firstlineno)
    return trace
def f():
    sys.settrace(lambda *args: None)
    x = 1
    sys._getframe().f_trace = trace
    x = 2
    del sys._getframe().f_trace
    x = 3
f()
