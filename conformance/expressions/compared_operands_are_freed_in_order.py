# Comparisons free their temporary operands in a fixed order.
# level: detail
# needs: functions, keyword-arguments, classes, finalizers
# exercises: COMPARE_OP
# since: 3.14
class T:
    def __init__(self, n):
        self.n = n
    def __del__(self):
        print(self.n, end=" ")
    def __contains__(self, x):
        pass
T("left") == T("right")
print("==")
T("left") is T("right")
print("is")
T("left") in T("right")
print("in")
