# When an operator fails, its temporary operands are freed from the right.
# level: detail
# needs: functions, classes, finalizers, exceptions, builtin TypeError
# exercises: BINARY_OP
# since: 3.14
class T:
    def __init__(self, n):
        self.n = n
    def __del__(self):
        print("freed", self.n)
try:
    T("left") + T("right")
except TypeError:
    print("TypeError")
