# __class_getitem__ gets the subscripted class, and does not serve instances.
# level: language
# needs: functions, classes, inheritance, exceptions, builtin TypeError
# exercises: PyObject_GetItem
# since: 3.9
class A:
    def __class_getitem__(cls, k):
        return cls.__name__, k
class B(A):
    pass
print(A[1], B[1, 2])
try:
    A()[1]
except TypeError:
    print("TypeError")
