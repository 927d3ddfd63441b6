# An instance's __dict__ has its own order of assignment, whatever other instances did.
# level: detail
# needs: functions, del, classes, builtin vars
# exercises: store_instance_attr_lock_held
# since: 3.9
class C:
    def __init__(self): self.b = self.a = 0
x, y = C(), C.__new__(C)
y.z = y.a = y.b = 1
del x.b
x.c = x.b = 2
print(vars(x), vars(y))
