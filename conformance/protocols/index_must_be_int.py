# __index__ must return an int.
# level: language
# needs:
# exercises: _PyNumber_Index
# since:
class N:
    def __index__(self):
        return "1"
try:
    [1, 2][N()]
except TypeError:
    print("TypeError")
