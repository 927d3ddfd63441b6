# A bad __prepare__ result names the metaclass if it is a class.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, classes, inheritance, metaclasses, exceptions, builtin TypeError, builtin exec, builtin type
# exercises: builtin___build_class__
# since: 3.9
class M(type):
    def __prepare__(*a):
        return 1
def meta(*a):
    pass
meta.__prepare__ = M.__prepare__
try:
    exec("class C(metaclass=M): pass")
except TypeError as e:
    print(e)
try:
    exec("class C(metaclass=meta): pass")
except TypeError as e:
    print(e)
