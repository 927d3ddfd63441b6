# Each bad value for __class__ has its message.
# level: detail
# needs: del, classes, slots, exceptions, builtin TypeError, builtin object
# exercises: object_set_class
# since: 3.10
class A:
    pass
class S:
    __slots__ = ("a",)
class T:
    __slots__ = ("b",)
class E:
    __slots__ = ()
try:
    del A().__class__
except TypeError as e:
    print(e)
try:
    A().__class__ = 1
except TypeError as e:
    print(e)
try:
    A().__class__ = object
except TypeError as e:
    print(e)
try:
    S().__class__ = T
except TypeError as e:
    print(e)
try:
    A().__class__ = E
except TypeError as e:
    print(e)
