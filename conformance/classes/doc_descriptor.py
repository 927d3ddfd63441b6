# A descriptor stored as __doc__ is asked for the class and for instances.
# level: language
# needs: functions, classes, descriptors
# exercises: type_get_doc
# since: 3.9
class D:
    def __get__(self, obj, owner):
        return obj is None
class C:
    __doc__ = D()
print(C.__doc__, C().__doc__)
