# _settraceallthreads also traces the thread that calls it.
# level: detail
# needs: functions, code-objects, import sys
# exercises: sys__settraceallthreads, PyEval_SetTraceAllThreads
# since: 3.12
import sys
def trace(frame, event, arg):
    print(event, frame.f_code.co_name)
def f():
    pass
sys._settraceallthreads(trace)
f()
sys._settraceallthreads(None)
f()
print(sys.gettrace())
