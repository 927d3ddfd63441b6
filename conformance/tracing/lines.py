# A trace function hears of each line, and of each turn of a loop.
# level: detail
# needs: functions, code-objects, import sys, builtin range
# exercises: sys_trace_line_func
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

def f():
    for i in range(2): pass
    while i:
        i -= 1
    return i
trace(f)
