# Arithmetic uses a subclass's value, and float() its __float__.
# level: language
# needs: functions, classes, inheritance, floats, builtin float
# exercises: PyFloat_AsDouble
# since: 3.9
class F(float):
    def __float__(self):
        return 9.0


print(F(1) + 1, float(F(1)))
