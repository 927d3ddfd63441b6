# A TypeError raised by the left method is not a refusal.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: binary_op1
# since: 3.9
class A:
    def __add__(self, o):
        raise TypeError
class B:
    def __radd__(self, o):
        print("radd")
try:
    A() + B()
except TypeError:
    print("TypeError")
