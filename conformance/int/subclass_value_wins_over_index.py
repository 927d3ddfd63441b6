# An int subclass indexes by its value, not by its __index__.
# level: language
# needs: functions, classes, inheritance, builtin hex, builtin int
# exercises: _PyNumber_Index
# since: 3.9
class N(int):
    def __index__(self):
        return 2


print("abc"[N(0)], [7] * N(1), hex(N(0)))
