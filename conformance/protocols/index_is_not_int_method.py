# __int__ does not make an object an index.
# level: language
# needs: functions, classes, exceptions, slices, builtin TypeError, builtin int
# exercises: _PyNumber_Index
# since: 3.9
class N:
    def __int__(self):
        return 1
print(int(N()))
try:
    [1, 2][N()]
except TypeError:
    print("TypeError")
try:
    [1, 2][:N()]
except TypeError:
    print("TypeError")
