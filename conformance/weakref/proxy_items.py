# A proxy forwards the container protocol.
# level: language
# needs: del, classes, inheritance, import weakref, builtin bool, builtin len, builtin list, builtin reversed, builtin str
# exercises: proxy_setitem
# since: 3.9
import weakref


class MyList(list):
    pass


a = MyList([1, 2, 3])
p = weakref.proxy(a)
p[0] = 9
del p[1]
print(p[-1], len(p), 9 in p, list(p), list(reversed(p)), bool(p), str(p))
