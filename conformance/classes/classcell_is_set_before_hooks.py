# Methods can use __class__ as soon as __init_subclass__ runs.
# level: detail
# needs: functions, classes, inheritance, init-subclass
# exercises: type_new_set_classcell
# since: 3.9
class A:
    def __init_subclass__(cls):
        print(cls.own() is cls)
class B(A):
    def own():
        return __class__
print("__classcell__" in B.__dict__)
