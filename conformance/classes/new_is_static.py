# __new__ is a static method without being declared so.
# level: language
# needs: functions, classes, builtin object, builtin staticmethod, builtin type
# exercises: type_new_staticmethod
# since: 3.9
class C:
    def __new__(cls):
        return cls
print(type(C.__dict__["__new__"]) is staticmethod, object.__new__(C).__new__(5))
