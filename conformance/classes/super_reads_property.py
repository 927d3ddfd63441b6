# super() runs a base's property on the instance.
# level: language
# needs: functions, decorators, classes, inheritance, builtin property, builtin super
# exercises: do_super_lookup
# since: 3.9
class A:
    @property
    def p(self):
        return self.v
class B(A):
    v = 2
    @property
    def p(self):
        return super().p + 1
print(B().p)
