# __getitem__ alone is not enough for reversed.
# level: language
# needs:
# exercises: reversed_new_impl
# since:
class S:
    def __getitem__(self, i):
        return i
try:
    reversed(S())
except TypeError:
    print("TypeError")
