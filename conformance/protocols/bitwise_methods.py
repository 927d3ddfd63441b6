# Each bitwise operator calls its own method.
# level: language
# needs: functions, classes
# exercises: slot_nb_and
# since: 3.9
class C:
    def __and__(self, o):
        return "and"
    def __or__(self, o):
        return "or"
    def __xor__(self, o):
        return "xor"
    def __lshift__(self, o):
        return "lshift"
    def __rshift__(self, o):
        return "rshift"
c = C()
print(c & 1, c | 1, c ^ 1, c << 1, c >> 1)
