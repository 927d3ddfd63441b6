# Setting without a dict mentions the dict unless the class has its own __setattr__.
# level: detail
# needs: functions, del, classes, inheritance, slots, exceptions, builtin AttributeError, builtin object
# exercises: _PyObject_GenericSetAttrWithDict
# since: 3.13
class A:
    __slots__ = ()
    x = 1
class B(A):
    __slots__ = ()
    def __setattr__(self, n, v):
        object.__setattr__(self, n, v)
try:
    A().y = 1
except AttributeError as e:
    print(e)
try:
    A().x = 1
except AttributeError as e:
    print(e)
try:
    B().y = 1
except AttributeError as e:
    print(e)
try:
    del A().y
except AttributeError as e:
    print(e)
