# An augmented operator through a proxy changes the object.
# level: language
# needs: classes, inheritance, import weakref, builtin list
# exercises: proxy_iadd
# since: 3.9
import weakref


class MyList(list):
    pass


a = MyList([1])
p = weakref.proxy(a)
p += [2]
p = weakref.proxy(a)
p *= 2
print(a)
