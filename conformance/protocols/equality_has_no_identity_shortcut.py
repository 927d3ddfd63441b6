# == calls __eq__ on the same object, while containers trust identity.
# level: language
# needs:
# exercises: PyObject_RichCompareBool
# since:
class C:
    def __eq__(self, o):
        return False
c = C()
print(c == c, [c] == [c], c in [c])
