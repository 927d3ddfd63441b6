# Unpacking uses the __iter__ of a tuple subclass.
# level: language
# needs: functions, classes, inheritance, builtin iter, builtin tuple
# exercises: UNPACK_SEQUENCE
# since: 3.9
class T(tuple):
    def __iter__(self):
        return iter("ab")
x, y = T((1, 2))
print(x, y)
