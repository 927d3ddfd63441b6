# A hot method call sees changes to the class, its base and the instance.
# level: detail
# needs: functions, lambda, classes, inheritance, comprehensions, builtin range, builtin vars
# exercises: _Py_Specialize_LoadAttr
# since: 3.9
class Base:
    def m(self): return "base"
class C(Base):
    pass
def call(c):
    return [c.m() for _ in range(10)][-1]
c = C()
print(call(c))
Base.m = lambda self: "new base"
print(call(c))
c.m = lambda: "instance"
print(call(c), call(C()))
vars(c).clear()
print(call(c))
