# An int subclass's own value is its index, while int() asks __int__.
# level: detail
# needs: functions, classes, inheritance, builtin int
# exercises: _PyNumber_Index
# since: 3.9
class I(int):
    def __index__(self):
        return 0
    def __int__(self):
        return 2
print("abc"[I(1)], int(I(1)))
