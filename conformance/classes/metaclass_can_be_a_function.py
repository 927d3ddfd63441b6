# Any callable can be the metaclass, and then bases are not checked.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, classes, inheritance, multiple-inheritance, metaclasses
# exercises: builtin___build_class__
# since: 3.9
def meta(name, bases, ns, **k):
    return name, bases, ns["x"], k
class C(1, 2, metaclass=meta, flag=3):
    x = 4
print(C)
