# A bound method stored in a class keeps its object.
# level: language
# needs: functions, classes, builtin type
# exercises: PyMethod_Type
# since: 3.9
class A:
    def m(self):
        return type(self).__name__
class B:
    m = A().m
print(B().m())
