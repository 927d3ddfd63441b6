# __contains__ = None stops the fallback to iteration.
# level: language
# needs: classes, inheritance, exceptions, builtin TypeError, builtin list
# exercises: slot_sq_contains
# since: 3.9
class L(list):
    __contains__ = None
try:
    1 in L([1])
except TypeError:
    print("TypeError")
