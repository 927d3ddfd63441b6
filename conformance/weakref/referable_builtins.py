# Functions, classes, sets, generators and list subclasses can be referred to.
# level: language
# needs:
# exercises: get_or_create_weakref
# since:
import weakref


def failing(*items):
    yield from items
    raise ZeroDivisionError


class MyList(list):
    pass


for x in failing, int, set(), frozenset([1]), failing(), MyList(), weakref:
    print(weakref.ref(x)() is x)
