# __float__ may not return an int.
# level: language
# needs:
# exercises: PyNumber_Float
# since:
class Real:
    def __init__(self, value):
        self.value = value

    def __float__(self):
        return self.value


try:
    float(Real(1))
except TypeError:
    print("TypeError")
