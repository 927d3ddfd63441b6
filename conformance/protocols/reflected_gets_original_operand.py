# Operands reach a reflected method unconverted.
# level: language
# needs: functions, classes, floats
# exercises: binary_op1
# since: 3.9
class C:
    def __rtruediv__(self, o):
        return o
print(True / C(), 2.5 / C(), None / C(), "s" / C())
