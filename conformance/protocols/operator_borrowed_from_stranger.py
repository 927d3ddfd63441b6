# A built-in's method in an unrelated class is a TypeError.
# level: language
# needs: classes, exceptions, builtin TypeError, builtin len, builtin list
# exercises: update_one_slot
# since: 3.9
class C:
    __len__ = list.__len__
try:
    len(C())
except TypeError:
    print("TypeError")
