# Operands on the stack are freed, last first, before the handler runs.
# level: detail
# needs: functions, classes, finalizers, exceptions, builtin ZeroDivisionError
# exercises: get_exception_handler
# since: 3.9
class T:
    def __init__(self, n):
        self.n = n
    def __del__(self):
        print("freed", self.n)
try:
    [T(1), T(2), 1 // 0]
except ZeroDivisionError:
    print("handler")
