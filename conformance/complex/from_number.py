# complex.from_number takes numbers, but not text.
# level: language
# needs: functions, classes, inheritance, exceptions, floats, complex, builtin TypeError, builtin complex, builtin type
# exercises: complex_from_number_impl
# since: 3.14
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class MyComplex(complex):
    pass


print(
    complex.from_number(1j),
    complex.from_number(Index(2)),
    type(MyComplex.from_number(0.5)) is MyComplex,
)
try:
    complex.from_number("1")
except TypeError:
    print("TypeError")
