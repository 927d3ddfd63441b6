# float.from_number takes numbers, but not text.
# level: language
# needs: functions, classes, exceptions, floats, complex, builtin TypeError, builtin float
# exercises: float_from_number_impl
# since: 3.14
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class Real:
    def __init__(self, value):
        self.value = value

    def __float__(self):
        return self.value


print(float.from_number(2), float.from_number(Real(0.5)), float.from_number(Index(3)))
try:
    float.from_number("1")
except TypeError:
    print("TypeError")
try:
    float.from_number(1j)
except TypeError:
    print("TypeError")
