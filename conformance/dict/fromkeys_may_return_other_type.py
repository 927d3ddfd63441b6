# fromkeys fills whatever the class returns.
# level: language
# needs:
# exercises: _PyDict_FromKeys
# since:
class D(dict):
    def __new__(cls):
        return [0, 0, 0]


print(D.fromkeys([0, 2], "x"))
