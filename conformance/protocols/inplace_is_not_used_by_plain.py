# + does not fall back to __iadd__.
# level: language
# needs:
# exercises: binary_op1
# since:
class C:
    def __iadd__(self, o):
        return 1
try:
    C() + 1
except TypeError:
    print("TypeError")
