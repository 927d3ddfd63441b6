# super() works in a generator method after a suspension.
# level: language
# needs:
# exercises: super_init_without_args
# since:
class A:
    x = 1
class B(A):
    def g(self):
        yield 0
        yield super().x
print(list(B().g()))
