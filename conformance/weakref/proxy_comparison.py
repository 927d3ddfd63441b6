# A proxy compares as its object does, but has no hash.
# level: language
# needs: classes, inheritance, exceptions, import weakref, builtin TypeError, builtin float, builtin hash
# exercises: proxy_richcompare
# since: 3.9
import weakref


class MyFloat(float):
    pass


a = MyFloat(1)
p = weakref.proxy(a)
print(p == 1, p < 2, 2 >= p, p != p)
try:
    hash(p)
except TypeError:
    print("TypeError")
