# A generator is called and returns at each step.
# level: detail
# needs: functions, generators, yield-from, code-objects, import sys
# exercises: sys_trace_start, sys_trace_yield
# since: 3.10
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
    yield 1
    return 2
def outer():
    yield from inner()
def f():
    for item in outer():
        pass
trace(f)
