# __class__ cannot be set to a non-class.
# level: language
# needs: classes, exceptions, builtin TypeError
# exercises: object_set_class
# since: 3.9
class A:
    pass
try:
    A().__class__ = 1
except TypeError:
    print("TypeError")
