# Operators do not call __complex__ or __float__.
# level: language
# needs: functions, classes, exceptions, floats, complex, builtin TypeError
# exercises: real_to_complex
# since: 3.9
class Real:
    def __init__(self, value):
        self.value = value

    def __float__(self):
        return self.value


class A:
    def __complex__(self):
        return 1j


try:
    1j + A()
except TypeError:
    print("TypeError")
try:
    1j * Real(1.0)
except TypeError:
    print("TypeError")
