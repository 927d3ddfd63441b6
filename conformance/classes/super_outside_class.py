# super() without arguments needs a class around it.
# level: detail
# needs: functions, exceptions, builtin RuntimeError, builtin super
# exercises: super_init_without_args
# since: 3.9
def f(self):
    return super()
try:
    f(1)
except RuntimeError:
    print("RuntimeError")
