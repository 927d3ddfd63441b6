# The right operand is not asked when the left answers.
# level: language
# needs: functions, classes
# exercises: binary_op1
# since: 3.9
class A:
    def __add__(self, o):
        return None
class B:
    def __radd__(self, o):
        print("radd")
print(A() + B())
