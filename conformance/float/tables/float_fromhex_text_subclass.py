# `float.fromhex` accepts a str subclass, without calling its `__str__`, as its text.
# level: language
# needs: functions, classes, inheritance, builtin float, builtin str
# exercises: float_fromhex_impl
# since: 3.9
class Text(str):
    def __str__(self):
        return "other"
print(float.fromhex(Text("1.8p1")))
