# next works on a proxy only if the object is an iterator.
# level: language
# needs:
# exercises: proxy_iternext
# since:
import weakref


def failing(*items):
    yield from items
    raise ZeroDivisionError


class MyList(list):
    pass


g = failing(1)
a = MyList()
print(next(weakref.proxy(g)))
try:
    next(weakref.proxy(a))
except TypeError:
    print("TypeError")
