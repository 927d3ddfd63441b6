# Methods can use __class__ as soon as __init_subclass__ runs.
# level: language
# needs:
# exercises: type_new_set_classcell
# since:
class A:
    def __init_subclass__(cls):
        print(cls.own() is cls)
class B(A):
    def own():
        return __class__
print("__classcell__" in B.__dict__)
