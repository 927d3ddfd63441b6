# The __float__ of a str subclass wins over parsing.
# level: language
# needs: functions, classes, inheritance, floats, builtin float, builtin str
# exercises: PyNumber_Float
# since: 3.9
class MyStr(str):
    pass


class S(str):
    def __float__(self):
        return 9.0


print(float(S("1")), float(MyStr("1")))
