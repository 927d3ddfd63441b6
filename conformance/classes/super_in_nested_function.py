# In a nested function, super() takes that function's first argument.
# level: language
# needs: functions, classes, inheritance, builtin super
# exercises: super_init_without_args
# since: 3.9
class A:
    def m(self):
        return self.tag
class B(A):
    tag = "self"
    def m(self, other):
        def inner(o):
            return super().m()
        return inner(other)
b = B()
b.tag = "other"
print(B().m(b))
