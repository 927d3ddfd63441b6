# int() of a subclass calls its __int__.
# level: language
# needs: functions, classes, inheritance, builtin int
# exercises: PyNumber_Long
# since: 3.9
class N(int):
    def __int__(self):
        return 9


print(int(N(1)), N(1) + 0)
