# super() works when self is also captured by a closure.
# level: language
# needs: functions, classes, inheritance, builtin super
# exercises: super_init_without_args
# since: 3.9
class A:
    x = 1
class B(A):
    def m(self):
        def inner():
            return self
        s = super()
        return s.x, super().x
print(B().m())
