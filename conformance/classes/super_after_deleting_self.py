# super() fails once the first parameter is deleted.
# level: detail
# needs: functions, del, classes, exceptions, builtin RuntimeError, builtin super
# exercises: super_init_without_args
# since: 3.9
class C:
    def f(self):
        del self
        return super()
try:
    C().f()
except RuntimeError:
    print("RuntimeError")
