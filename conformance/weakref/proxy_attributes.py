# A proxy reads, sets and deletes its object's attributes.
# level: language
# needs: del, classes, import weakref, builtin hasattr, builtin isinstance
# exercises: proxy_setattr
# since: 3.9
import weakref


class Plain:
    pass


a = Plain()
p = weakref.proxy(a)
p.x = 1
print(a.x, p.x, isinstance(p, Plain))
del p.x
print(hasattr(a, "x"))
