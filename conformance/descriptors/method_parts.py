# A bound method holds its object and its function.
# level: language
# needs: functions, classes, exceptions, builtin AttributeError
# exercises: method_memberlist
# since: 3.9
class C:
    def m(self):
        pass
c = C()
print(c.m.__self__ is c, c.m.__func__ is C.m)
try:
    c.m.__self__ = None
except AttributeError:
    print("AttributeError")
