# super() uses the current value of the first parameter.
# level: detail
# needs: functions, classes, inheritance, builtin super
# exercises: super_init_without_args
# since: 3.9
class A:
    def m(self):
        return self.tag
class B(A):
    def m(self, other):
        self = other
        return super().m()
b = B()
b.tag = "other"
print(B().m(b))
