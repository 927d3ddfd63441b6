# A prepared dict's __missing__ is asked before the globals.
# level: language
# needs:
# exercises: LOAD_NAME
# since:
class NS(dict):
    def __missing__(self, k):
        return k + "!"
class M(type):
    def __prepare__(name, bases):
        return NS()
class C(metaclass=M):
    x = len
print(C.x)
