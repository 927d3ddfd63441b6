# call_tracing lets a trace function trace a call of its own.
# level: detail
# needs: functions, code-objects, import sys
# exercises: sys_call_tracing_impl, _PyEval_CallTracing
# since: 3.12
import sys
def inner(x):
    return x
def outer():
    pass
def trace(frame, event, arg):
    print(event, frame.f_code.co_name)
    if frame.f_code.co_name == "outer":
        print(inner(1))
        print(sys.call_tracing(inner, (2,)))
sys.settrace(trace)
outer()
