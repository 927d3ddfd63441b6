# super() works in a generator method after a suspension.
# level: language
# needs: functions, classes, inheritance, generators, builtin list, builtin super
# exercises: super_init_without_args
# since: 3.9
class A:
    x = 1
class B(A):
    def g(self):
        yield 0
        yield super().x
print(list(B().g()))
