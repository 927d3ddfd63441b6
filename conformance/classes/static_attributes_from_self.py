# __static_attributes__ has the names that methods assign on self.
# level: language
# needs:
# exercises: _PyCompile_MaybeAddStaticAttributeToClass
# since:
class C:
    def m(self, other):
        self.b = self.a = other.c = self.read
print(sorted(C.__static_attributes__))
