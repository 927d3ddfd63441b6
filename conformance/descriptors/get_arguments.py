# __get__ receives the instance or None, and the class of the access.
# level: language
# needs: functions, classes, inheritance, descriptors
# exercises: slot_tp_descr_get
# since: 3.9
class D:
    def __get__(self, obj, owner):
        return obj is None, owner.__name__
class A:
    d = D()
class B(A):
    pass
print(A.d, A().d, B.d, B().d)
