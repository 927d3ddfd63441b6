# `str.removesuffix` raises TypeError for an object with only `__str__` as its suffix.
# level: language
# needs:
# exercises: unicode_removesuffix_impl
# since:
class Printable:
    def __str__(self):
        return "bc"
try:
    print("abc".removesuffix(Printable()))
except TypeError:
    print("TypeError")
