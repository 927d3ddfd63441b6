# __contains__ = None stops the fallback to iteration.
# level: language
# needs:
# exercises: slot_sq_contains
# since:
class L(list):
    __contains__ = None
try:
    1 in L([1])
except TypeError:
    print("TypeError")
