# Class keywords other than metaclass go to __init_subclass__.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, classes, inheritance, metaclasses, init-subclass, builtin type
# exercises: type_new_init_subclass
# since: 3.9
class A:
    def __init_subclass__(cls, **k):
        print(k)
class B(A, a=1, metaclass=type, b=2):
    pass
type("C", (A,), {}, c=3)
