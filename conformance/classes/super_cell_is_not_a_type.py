# super() checks that __class__ still holds a class.
# level: detail
# needs: functions, nonlocal, classes, exceptions, builtin RuntimeError, builtin super
# exercises: super_init_without_args
# since: 3.9
class C:
    def m(self):
        nonlocal __class__
        __class__ = 1
        super()
try:
    C().m()
except RuntimeError as e:
    print(e)
