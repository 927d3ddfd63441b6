# The right operand's __rmul__ is tried before its __index__.
# level: language
# needs: functions, classes
# exercises: list_repeat
# since: 3.9
class A:
    def __index__(self):
        return 2

    def __rmul__(self, other):
        return "rmul"


print([1] * A(), "a" * A())
