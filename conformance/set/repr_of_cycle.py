# A set reached from its own member prints as set(...).
# level: detail
# needs: functions, classes, sets, builtin repr
# exercises: set_repr_lock_held
# since: 3.9
class A:
    def __repr__(self):
        return repr(s)


s = {A()}
print(s)
