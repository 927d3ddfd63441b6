# Temporary operands are freed after the method, the left one first.
# level: detail
# needs: functions, classes, finalizers
# exercises: BINARY_OP
# since: 3.9
class T:
    def __init__(self, n):
        self.n = n
    def __add__(self, o):
        print("add")
    def __del__(self):
        print("freed", self.n)
T("left") + T("right")
