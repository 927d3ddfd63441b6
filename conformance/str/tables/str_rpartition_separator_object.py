# `str.rpartition` raises TypeError for an object with only `__str__` as its separator.
# level: language
# needs:
# exercises: unicode_rpartition
# since:
class Printable:
    def __str__(self):
        return "-"
try:
    print("a-b-c".rpartition(Printable()))
except TypeError:
    print("TypeError")
