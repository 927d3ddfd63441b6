# A class body looks in its namespace before an enclosing variable.
# level: language
# needs:
# exercises: LOAD_FROM_DICT_OR_DEREF
# since:
def f(x):
    class C:
        a = x
        locals()["x"] = "namespace"
        b = x
    print(C.a, C.b)
f("closure")
