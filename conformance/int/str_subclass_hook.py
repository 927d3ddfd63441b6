# The __int__ of a str subclass wins over parsing, unless a base is given.
# level: language
# needs: functions, classes, inheritance, builtin int, builtin str
# exercises: PyNumber_Long
# since: 3.9
class S(str):
    def __int__(self):
        return 99


print(int(S("1")), int(S("1"), 10))
