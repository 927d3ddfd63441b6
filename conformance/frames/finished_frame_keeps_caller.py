# A frame that has returned still leads to its caller.
# level: detail
# needs: functions, exceptions, code-objects, frames, import sys, builtin ValueError
# exercises: take_ownership
# since: 3.9
import sys
def inner():
    return sys._getframe()
def outer():
    return inner()
frame = outer()
print(frame.f_back.f_code.co_name, frame.f_back.f_lineno, frame.f_back.f_back is sys._getframe())
try:
    sys._getframe(99)
except ValueError as e:
    print(e)
