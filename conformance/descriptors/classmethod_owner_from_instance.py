# Without an owner, classmethod.__get__ uses the instance's type.
# level: language
# needs: functions, descriptors, builtin classmethod, builtin int
# exercises: cm_descr_get
# since: 3.9
def f(cls):
    return cls
print(classmethod(f).__get__(5)() is int)
