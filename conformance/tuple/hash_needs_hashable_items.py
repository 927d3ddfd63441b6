# A tuple is hashable only if all its items are.
# level: language
# needs:
# exercises: tuple_hash
# since:
class BadHash:
    def __hash__(self):
        raise ZeroDivisionError


try:
    hash((1, ([],)))
except TypeError:
    print("TypeError")
try:
    hash((BadHash(),))
except ZeroDivisionError:
    print("ZeroDivisionError")
