# __index__ serves as an index, a slice bound and a range argument.
# level: language
# needs: functions, classes, slices, builtin bin, builtin range
# exercises: _PyNumber_Index
# since: 3.9
class N:
    def __index__(self):
        return 1
print("abc"[N()], [1, 2, 3][N():], range(N(), 3)[0], bin(N()))
