# The steps of a `class` statement happen in a fixed order.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, decorators, classes, inheritance, metaclasses, init-subclass, builtin classmethod, builtin type
# exercises: builtin___build_class__
# since: 3.9
class Meta(type):
    @classmethod
    def __prepare__(meta, name, bases, **kwargs):
        print("prepare", kwargs)
        return {}
    def __init__(cls, *args, **kwargs):
        print("init")
class Named:
    def __set_name__(self, owner, name):
        print("set_name", name)
class Base:
    def __init_subclass__(cls, **kwargs):
        print("init_subclass", kwargs)
class C(*[Base], metaclass=Meta, **{"flag": 1}):
    print("body")
    field = Named()
