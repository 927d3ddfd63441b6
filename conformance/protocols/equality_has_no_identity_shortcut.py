# == calls __eq__ on the same object, while containers trust identity.
# level: language
# needs: functions, classes
# exercises: PyObject_RichCompareBool
# since: 3.9
class C:
    def __eq__(self, o):
        return False
c = C()
print(c == c, [c] == [c], c in [c])
