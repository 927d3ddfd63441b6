# The right operand's __radd__ is tried before concatenation fails.
# level: language
# needs:
# exercises: PyUnicode_Concat
# since:
class A:
    def __radd__(self, other):
        return "radd"


print("a" + A(), b"a" + A(), [1] + A(), (1,) + A())
