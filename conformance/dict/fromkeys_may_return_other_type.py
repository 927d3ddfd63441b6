# fromkeys fills whatever the class returns.
# level: detail
# needs: functions, classes, inheritance, builtin dict
# exercises: _PyDict_FromKeys
# since: 3.9
class D(dict):
    def __new__(cls):
        return [0, 0, 0]


print(D.fromkeys([0, 2], "x"))
