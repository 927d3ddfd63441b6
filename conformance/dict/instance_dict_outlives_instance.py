# An instance's dict stays whole when the instance is gone.
# level: language
# needs:
# exercises: _PyDict_DetachFromObject
# since:
class Plain:
    pass


a = Plain()
a.x = 1
d = a.__dict__
c = d.copy()
del a
d["y"] = 2
print(d, c)
