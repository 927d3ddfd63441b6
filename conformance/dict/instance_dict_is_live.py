# A __dict__ and its instance see each other's changes, until it is replaced.
# level: language
# needs: del, classes, builtin hasattr, builtin vars
# exercises: PyObject_GenericGetDict
# since: 3.9
class C: pass
x = C()
x.a = 1
d = x.__dict__
d["b"] = 2
x.c = 3
del x.a
print(d, x.b)
x.__dict__ = {"e": 5}
x.f = 6
print(d, vars(x))
del x.__dict__
x.g = 7
print(vars(x), hasattr(x, "e"))
