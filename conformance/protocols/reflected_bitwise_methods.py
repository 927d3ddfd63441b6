# With an int on the left, each bitwise operator calls its reflected method.
# level: language
# needs: functions, classes
# exercises: binary_op1
# since: 3.9
class C:
    def __rand__(self, o):
        return "and", o
    def __ror__(self, o):
        return "or", o
    def __rxor__(self, o):
        return "xor", o
    def __rlshift__(self, o):
        return "lshift", o
    def __rrshift__(self, o):
        return "rshift", o
c = C()
print(1 & c, 2 | c, 3 ^ c, 4 << c, 5 >> c)
