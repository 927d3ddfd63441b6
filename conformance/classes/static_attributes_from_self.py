# __static_attributes__ has the names that methods assign on self.
# level: language
# needs: functions, classes, builtin sorted
# exercises: _PyCompile_MaybeAddStaticAttributeToClass
# since: 3.13
class C:
    def m(self, other):
        self.b = self.a = other.c = self.read
print(sorted(C.__static_attributes__))
