# `str.ljust` accepts a str subclass, without calling its `__str__`, as its fill.
# level: language
# needs: functions, classes, inheritance, builtin str
# exercises: convert_uc
# since: 3.9
class Text(str):
    def __str__(self):
        return "other"
print("a".ljust(3, Text("*")))
