# The plain reference comes first, then the plain proxy, then the newest.
# level: detail
# needs: classes, comprehensions, import weakref, builtin id, builtin zip
# exercises: insert_weakref
# since: 3.9
import weakref


class Plain:
    pass


a = Plain()
old = weakref.ref(a, id)
p = weakref.proxy(a)
new = weakref.ref(a, id)
r = weakref.ref(a)
print([x is y for x, y in zip(weakref.getweakrefs(a), (r, p, new, old))], a.__weakref__ is r)
