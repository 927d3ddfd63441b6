# An instance's dict stays whole when the instance is gone.
# level: language
# needs: del, classes
# exercises: _PyDict_DetachFromObject
# since: 3.9
class Plain:
    pass


a = Plain()
a.x = 1
d = a.__dict__
c = d.copy()
del a
d["y"] = 2
print(d, c)
