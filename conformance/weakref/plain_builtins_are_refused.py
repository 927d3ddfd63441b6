# The common built-in values cannot be referred to.
# level: detail
# needs: classes, inheritance, exceptions, import weakref, builtin TypeError, builtin int, builtin object, builtin tuple
# exercises: get_or_create_weakref
# since: 3.9
import weakref


class MyInt(int):
    pass


class MyTuple(tuple):
    pass


for x in 1, "a", (), [], {}, None, object(), MyInt(), MyTuple():
    try:
        weakref.ref(x)
    except TypeError as e:
        print(e)
