# With no metaclass named, the type of the first base is called.
# level: language
# needs: functions, variadic-parameters, classes, inheritance, builtin len, builtin type
# exercises: builtin___build_class__
# since: 3.9
class B:
    def __init__(self, *a):
        self.count = len(a)
class C(B()):
    pass
print(type(C) is B, C.count)
