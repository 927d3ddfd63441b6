# The caller of __init__ is the code that called the class, however often.
# level: detail
# needs:
# exercises: _PyFrame_IsIncomplete
# since:
import sys
class C:
    def __init__(self):
        self.caller = sys._getframe(1).f_code.co_name
def make():
    return {C().caller for _ in range(50)}
print(make())
