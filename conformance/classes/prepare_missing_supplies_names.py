# A prepared dict's __missing__ is asked before the globals.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin dict, builtin len, builtin type
# exercises: LOAD_NAME
# since: 3.9
class NS(dict):
    def __missing__(self, k):
        return k + "!"
class M(type):
    def __prepare__(name, bases):
        return NS()
class C(metaclass=M):
    x = len
print(C.x)
