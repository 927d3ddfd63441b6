# The __float__ of a str subclass wins over parsing.
# level: language
# needs:
# exercises: PyNumber_Float
# since:
class MyStr(str):
    pass


class S(str):
    def __float__(self):
        return 9.0


print(float(S("1")), float(MyStr("1")))
