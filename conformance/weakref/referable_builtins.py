# Functions, classes, sets, generators and list subclasses can be referred to.
# level: language
# needs: functions, variadic-parameters, classes, inheritance, exceptions, yield-from, import weakref, builtin ZeroDivisionError, builtin frozenset, builtin int, builtin list, builtin set
# exercises: get_or_create_weakref
# since: 3.9
import weakref


def failing(*items):
    yield from items
    raise ZeroDivisionError


class MyList(list):
    pass


for x in failing, int, set(), frozenset([1]), failing(), MyList(), weakref:
    print(weakref.ref(x)() is x)
