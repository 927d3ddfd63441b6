# The right operand's __radd__ is tried before concatenation fails.
# level: language
# needs: functions, classes, bytes
# exercises: PyUnicode_Concat
# since: 3.9
class A:
    def __radd__(self, other):
        return "radd"


print("a" + A(), b"a" + A(), [1] + A(), (1,) + A())
