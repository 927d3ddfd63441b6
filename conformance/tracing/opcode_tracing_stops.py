# Opcode events end as soon as the frame stops asking for them.
# level: detail
# needs: functions, import sys
# exercises: _PyEval_SetOpcodeTrace
# since: 3.14
import sys
def f():
    a = 1
    b = 2
def trace(frame, event, arg):
    print(event, frame.f_lasti)
    frame.f_trace_opcodes = frame.f_lasti < 4
    return trace
sys.settrace(trace)
f()
