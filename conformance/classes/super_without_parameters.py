# super() without arguments needs a first parameter.
# level: detail
# needs: functions, classes, exceptions, builtin RuntimeError, builtin super
# exercises: super_init_without_args
# since: 3.9
class C:
    def f():
        return super()
try:
    C.f()
except RuntimeError:
    print("RuntimeError")
