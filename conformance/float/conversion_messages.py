# float() quotes what it cannot convert.
# level: detail
# needs: functions, classes, exceptions, bytes, builtin TypeError, builtin ValueError, builtin float
# exercises: PyFloat_FromString
# since: 3.14
class Real:
    def __init__(self, value):
        self.value = value

    def __float__(self):
        return self.value


try:
    float(" x ")
except ValueError as e:
    print(e)
try:
    float(b"1_")
except ValueError as e:
    print(e)
try:
    float("")
except ValueError as e:
    print(e)
try:
    float(None)
except TypeError as e:
    print(e)
try:
    float(Real("1"))
except TypeError as e:
    print(e)
try:
    float.from_number("1")
except TypeError as e:
    print(e)
