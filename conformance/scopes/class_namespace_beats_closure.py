# A class body looks in its namespace before an enclosing variable.
# level: language
# needs: functions, classes, builtin locals
# exercises: LOAD_FROM_DICT_OR_DEREF
# since: 3.9
def f(x):
    class C:
        a = x
        locals()["x"] = "namespace"
        b = x
    print(C.a, C.b)
f("closure")
