# An object keeps its attributes and gains methods when its class changes.
# level: language
# needs: functions, classes, builtin len, builtin type
# exercises: object_set_class
# since: 3.9
class A:
    pass
class B:
    def __len__(self):
        return self.n
a = A()
a.n = 2
a.__class__ = B
print(len(a), type(a) is B)
