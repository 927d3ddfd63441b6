# An integer-like operand that declines * is used as a repeat count.
# level: language
# needs:
# exercises: sequence_repeat
# since:
class N:
    def __index__(self):
        return 2
    def __mul__(self, o):
        return NotImplemented
print(N() * [0], "ab" * N())
