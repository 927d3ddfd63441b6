# Parts are converted by __float__ or __index__.
# level: language
# needs: functions, classes, floats, builtin complex
# exercises: complex_new_impl
# since: 3.9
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


print(complex(Real(1.5), Index(2)), complex(Index(3)))
