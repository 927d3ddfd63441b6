# A huge __index__ overflows a float.
# level: language
# needs:
# exercises: PyNumber_Float
# since:
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


try:
    float(Index(10**400))
except OverflowError:
    print("OverflowError")
