# A dict subclass can be its own __dict__.
# level: language
# needs:
# exercises: subtype_setdict
# since:
class D(dict):
    pass
d = D(a=1)
d.__dict__ = d
d.b = 2
print(d.a, d)
