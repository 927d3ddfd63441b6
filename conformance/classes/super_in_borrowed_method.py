# A method moved to an unrelated class keeps its __class__, so super() fails.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin super
# exercises: supercheck
# since: 3.9
class A:
    def m(self):
        return super().__init__()
class B:
    m = A.m
try:
    B().m()
except TypeError:
    print("TypeError")
