# next works on a proxy only if the object is an iterator.
# level: language
# needs: functions, variadic-parameters, classes, inheritance, exceptions, yield-from, import weakref, builtin TypeError, builtin ZeroDivisionError, builtin list, builtin next
# exercises: proxy_iternext
# since: 3.9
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
