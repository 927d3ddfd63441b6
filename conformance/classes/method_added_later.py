# A function assigned to a class is a method of existing instances.
# level: language
# needs: functions, classes
# exercises: type_setattro
# since: 3.9
class C:
    v = 4
c = C()
def m(self):
    return self.v
C.m = m
print(c.m())
