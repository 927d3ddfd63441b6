# With only __new__ overridden, object's __init__ ignores the arguments.
# level: language
# needs: functions, classes, builtin object
# exercises: object_init
# since: 3.9
class C:
    def __new__(cls, x):
        self = object.__new__(cls)
        self.x = x
        return self
print(C(3).x)
