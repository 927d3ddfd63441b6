# A subclass can replace only the getter of an inherited property.
# level: language
# needs: functions, decorators, classes, inheritance, builtin property
# exercises: property_getter
# since: 3.9
class A:
    @property
    def p(self):
        return self.v
    @p.setter
    def p(self, v):
        self.v = v
class B(A):
    @A.p.getter
    def p(self):
        return -self.v
b = B()
b.p = 3
print(b.p, A.p.fget(b))
