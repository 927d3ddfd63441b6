# __radd__ is used when a list, tuple or str is on the left.
# level: language
# needs: functions, classes
# exercises: PyNumber_Add
# since: 3.9
class C:
    def __radd__(self, o):
        return "radd"
print([1] + C(), (1,) + C(), "a" + C())
