# Arithmetic uses a subclass's value, and float() its __float__.
# level: language
# needs:
# exercises: PyFloat_AsDouble
# since:
class F(float):
    def __float__(self):
        return 9.0


print(F(1) + 1, float(F(1)))
