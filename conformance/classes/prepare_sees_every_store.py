# A prepared mapping sees each assignment and deletion.
# level: language
# needs: functions, keyword-arguments, del, classes, inheritance, metaclasses, builtin dict, builtin type
# exercises: STORE_NAME
# since: 3.9
class NS(dict):
    def __setitem__(self, k, v):
        if k == "x":
            print("set", v)
        dict.__setitem__(self, k, v)
    def __delitem__(self, k):
        if k == "x":
            print("del", k)
class M(type):
    def __prepare__(name, bases):
        return NS()
class C(metaclass=M):
    x = 1
    x = 2
    del x
