# An augmented operator through a proxy changes the object.
# level: language
# needs:
# exercises: proxy_iadd
# since:
import weakref


class MyList(list):
    pass


a = MyList([1])
p = weakref.proxy(a)
p += [2]
p = weakref.proxy(a)
p *= 2
print(a)
