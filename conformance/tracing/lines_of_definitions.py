# Decorators are visited downwards and then applied upwards.
# level: detail
# needs: functions, decorators, classes, code-objects, import sys, builtin id, builtin staticmethod
# exercises: codegen_decorators
# since: 3.11
import sys
def f():
    @id
    @staticmethod
    class C:
        pass
def trace(frame, event, arg):
    print(event, frame.f_code.co_name, frame.f_lineno - f.__code__.co_firstlineno)
    return trace
sys.settrace(trace)
f()
sys.settrace(None)
