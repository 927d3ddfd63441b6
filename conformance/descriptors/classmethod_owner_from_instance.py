# Without an owner, classmethod.__get__ uses the instance's type.
# level: language
# needs:
# exercises: cm_descr_get
# since:
def f(cls):
    return cls
print(classmethod(f).__get__(5)() is int)
