# __class__ cannot be set to a non-class.
# level: language
# needs:
# exercises: object_set_class
# since:
class A:
    pass
try:
    A().__class__ = 1
except TypeError:
    print("TypeError")
