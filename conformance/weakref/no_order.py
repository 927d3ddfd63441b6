# References have no order.
# level: language
# needs: classes, inheritance, exceptions, import weakref, builtin TypeError, builtin list
# exercises: weakref_richcompare
# since: 3.9
import weakref


class MyList(list):
    pass


a = MyList()
r = weakref.ref(a)
try:
    r < r
except TypeError:
    print("TypeError")
