# __setattr__ runs first, and object.__setattr__ then finds the property.
# level: language
# needs:
# exercises: slot_tp_setattro
# since:
class C:
    def __setattr__(self, n, v):
        print("hook")
        object.__setattr__(self, n, v)
    p = property(None, print)
    def __str__(self):
        return "c"
C().p = 1
