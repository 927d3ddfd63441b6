# A class statement calls the __build_class__ of its builtins.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, classes, inheritance, builtin exec
# exercises: LOAD_BUILD_CLASS
# since: 3.9
def build(body, name, *bases, **k):
    return name, bases, k
ns = {"__builtins__": {"__build_class__": build}}
exec("class C(1, a=2): pass", ns)
print(ns["C"])
