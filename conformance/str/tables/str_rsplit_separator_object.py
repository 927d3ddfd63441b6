# `str.rsplit` raises TypeError for an object with only `__str__` as its separator.
# level: language
# needs:
# exercises: unicode_rsplit_impl
# since:
class Printable:
    def __str__(self):
        return "-"
try:
    print("a-b c".rsplit(Printable()))
except TypeError:
    print("TypeError")
