# The common built-in values cannot be referred to.
# level: detail
# needs:
# exercises: get_or_create_weakref
# since:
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
