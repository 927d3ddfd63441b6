# __radd__ is used when a list, tuple or str is on the left.
# level: language
# needs:
# exercises: PyNumber_Add
# since:
class C:
    def __radd__(self, o):
        return "radd"
print([1] + C(), (1,) + C(), "a" + C())
