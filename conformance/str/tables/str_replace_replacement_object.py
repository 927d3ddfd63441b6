# `str.replace` raises TypeError for an object with only `__str__` as its replacement.
# level: language
# needs:
# exercises: unicode_replace_impl
# since:
class Printable:
    def __str__(self):
        return "--"
try:
    print("abc".replace("b", Printable()))
except TypeError:
    print("TypeError")
