# The caller of __init__ is the code that called the class, however often.
# level: detail
# needs: functions, classes, comprehensions, sets, code-objects, frames, import sys, builtin range
# exercises: _PyFrame_IsIncomplete
# since: 3.12
import sys
class C:
    def __init__(self):
        self.caller = sys._getframe(1).f_code.co_name
def make():
    return {C().caller for _ in range(50)}
print(make())
