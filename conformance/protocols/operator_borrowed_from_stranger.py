# A built-in's method in an unrelated class is a TypeError.
# level: language
# needs:
# exercises: update_one_slot
# since:
class C:
    __len__ = list.__len__
try:
    len(C())
except TypeError:
    print("TypeError")
