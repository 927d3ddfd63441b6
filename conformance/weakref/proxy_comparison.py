# A proxy compares as its object does, but has no hash.
# level: language
# needs:
# exercises: proxy_richcompare
# since:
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
