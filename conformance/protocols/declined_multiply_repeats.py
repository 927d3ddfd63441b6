# An integer-like operand that declines * is used as a repeat count.
# level: language
# needs: functions, classes, builtin NotImplemented
# exercises: sequence_repeat
# since: 3.9
class N:
    def __index__(self):
        return 2
    def __mul__(self, o):
        return NotImplemented
print(N() * [0], "ab" * N())
