# Two instances can share one __dict__.
# level: language
# needs: classes, builtin hasattr
# exercises: subtype_setdict
# since: 3.9
class C:
    pass
a, b = C(), C()
a.old = 0
a.__dict__ = b.__dict__
b.x = 1
print(a.x, hasattr(a, "old"))
