# An exception is reported in each frame that it passes.
# level: detail
# needs: functions, exceptions, code-objects, import sys, builtin KeyError
# exercises: sys_trace_exception_func
# since: 3.9
import sys
def trace(function):
    def tracer(frame, event, arg):
        code = frame.f_code
        print(code.co_name, frame.f_lineno - code.co_firstlineno, event, arg[0] if event == 'exception' else arg)
        return tracer
    sys.settrace(tracer)
    function()
    sys.settrace(None)

def inner():
    raise KeyError
def f():
    try:
        inner()
    except KeyError:
        pass
    finally:
        done = True
trace(f)
