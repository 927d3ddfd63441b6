# A condition tests each operand's truth once.
# level: detail
# needs: functions, classes
# exercises: codegen_jump_if
# since: 3.9
class Loud:
    def __init__(self, value):
        self.value = value
    def __bool__(self):
        print("bool", self.value)
        return self.value
if Loud(False) or Loud(True) and not Loud(False):
    print("taken")
