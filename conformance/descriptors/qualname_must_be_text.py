# A descriptor's qualified name needs its class's to be a string.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, slots, exceptions, builtin TypeError, builtin list, builtin type
# exercises: calculate_qualname
# since: 3.9
class M(type):
    def __getattribute__(cls, name):
        return 1 if name == "__qualname__" else type.__getattribute__(cls, name)
class L(list, metaclass=M):
    __slots__ = ("x",)
try:
    L.x.__qualname__
except TypeError as e:
    print(e)
try:
    L().append.__qualname__
except TypeError as e:
    print(e)
