# classmethod does not call the __get__ of what it wraps.
# level: language
# needs: functions, classes, descriptors, builtin classmethod
# exercises: cm_descr_get
# since: 3.13
class D:
    def __get__(self, obj, owner):
        return "get"
    def __call__(self, cls):
        return "call"
class C:
    m = classmethod(D())
print(C.m())
