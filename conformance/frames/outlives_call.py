# A frame object keeps its variables and its caller after the call.
# level: detail
# needs: functions, code-objects, frames, import sys
# exercises: take_ownership
# since: 3.9
import sys
def inner(x):
    return sys._getframe()
def outer():
    return inner(5)
frame = outer()
print(frame.f_locals, frame.f_lineno, frame.f_back.f_code.co_name)
frame.clear()
print(frame.f_locals)
