# References have no order.
# level: language
# needs:
# exercises: weakref_richcompare
# since:
import weakref


class MyList(list):
    pass


a = MyList()
r = weakref.ref(a)
try:
    r < r
except TypeError:
    print("TypeError")
