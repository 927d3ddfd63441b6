# Leaving a with revisits its line, and a return in try is reported from finally.
# level: detail
# needs: functions, classes, exceptions, with, code-objects, import sys, builtin int, builtin slice
# exercises: propagate_line_numbers
# since: 3.10
import sys
class M:
    __enter__ = int
    __exit__ = slice
def f():
    try:
        with M():
            return 1
    finally:
        pass
def trace(frame, event, arg):
    print(event, frame.f_lineno - f.__code__.co_firstlineno)
    return trace
sys.settrace(trace)
f()
sys.settrace(None)
