# The implicit static and class methods are made only from plain functions.
# level: detail
# needs: functions, classes, init-subclass, builtin len, builtin type
# exercises: type_new_staticmethod
# since: 3.9
class C:
    __new__ = len
    __init_subclass__ = print
    def __class_getitem__(cls, k):
        pass
for name in "__new__", "__init_subclass__", "__class_getitem__":
    print(type(C.__dict__[name]).__name__)
