# A subclass of int on the right overrides int's own operator.
# level: language
# needs: functions, classes, inheritance, floats, builtin int
# exercises: binary_op1
# since: 3.9
class I(int):
    def __rsub__(self, o):
        return "rsub"
print(5 - I(2), I(2) - 5, 5.0 - I(2))
