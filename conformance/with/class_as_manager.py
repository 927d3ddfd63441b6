# A class is a manager through its metaclass.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, classes, inheritance, metaclasses, with, builtin type
# exercises: LOAD_SPECIAL
# since: 3.9
class Meta(type):
    def __enter__(cls):
        return cls.__name__
    def __exit__(cls, *a):
        print("exit")
class C(metaclass=Meta):
    pass
with C as name:
    print(name)
