# A frame's variables are released from the last to the first.
# level: detail
# needs: functions, classes, finalizers
# exercises: _PyFrame_ClearLocals
# since: 3.14
class Loud:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print(self.name)
def f(a):
    b = Loud("b")
    c = Loud("c")
f(Loud("a"))
