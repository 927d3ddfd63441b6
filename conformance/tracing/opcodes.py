# With f_trace_opcodes, each instruction is reported.
# level: detail
# needs: functions, import sys
# exercises: sys_trace_instruction_func
# since: 3.14
import sys
def tracer(frame, event, arg):
    frame.f_trace_opcodes, frame.f_trace_lines = True, False
    print(event, frame.f_lasti)
    return tracer
def f(x): return x + 1
sys.settrace(tracer)
f(1)
sys.settrace(None)
