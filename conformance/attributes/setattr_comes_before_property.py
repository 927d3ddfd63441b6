# __setattr__ runs first, and object.__setattr__ then finds the property.
# level: language
# needs: functions, classes, builtin object, builtin property
# exercises: slot_tp_setattro
# since: 3.9
class C:
    def __setattr__(self, n, v):
        print("hook")
        object.__setattr__(self, n, v)
    p = property(None, print)
    def __str__(self):
        return "c"
C().p = 1
