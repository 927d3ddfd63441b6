# A dict subclass can be its own __dict__.
# level: language
# needs: keyword-arguments, classes, inheritance, builtin dict
# exercises: subtype_setdict
# since: 3.9
class D(dict):
    pass
d = D(a=1)
d.__dict__ = d
d.b = 2
print(d.a, d)
