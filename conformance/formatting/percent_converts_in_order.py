# Arguments are converted left to right, before a surplus is noticed.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError
# exercises: PyUnicode_Format
# since: 3.9
class A:
    def __init__(self, n):
        self.n = n

    def __str__(self):
        print(self.n)
        return ""


try:
    "%s%s" % (A(1), A(2), A(3))
except TypeError:
    print("TypeError")
