# __int__ must return an int.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError, builtin int
# exercises: PyNumber_Long
# since: 3.9
class A:
    def __int__(self):
        return 1.0


try:
    int(A())
except TypeError:
    print("TypeError")
