# The values in an instance's __dict__ die in the order of the class's keys, not that of insertion.
# level: detail
# needs: functions, del, classes, inheritance, finalizers, builtin list, builtin str
# exercises: dict_dealloc, _PyDict_NewKeysForClass
# since: 3.14
class Loud(str):
    def __del__(self):
        print(self)
class C:
    def __init__(self):
        self.z = Loud("z")
        self.a = Loud("a")
c = C()
print(list(c.__dict__))
del c
