# __rmul__ of a non-integer is used when a sequence is on the left.
# level: language
# needs: functions, classes
# exercises: PyNumber_Multiply
# since: 3.9
class C:
    def __rmul__(self, o):
        return o
print([1] * C(), "a" * C())
