# super() works when self is also captured by a closure.
# level: language
# needs:
# exercises: super_init_without_args
# since:
class A:
    x = 1
class B(A):
    def m(self):
        def inner():
            return self
        s = super()
        return s.x, super().x
print(B().m())
