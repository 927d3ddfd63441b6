# int does not fall back to __trunc__.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin int
# exercises: PyNumber_Long
# since: 3.14
class C:
    def __trunc__(self):
        return 1
try:
    int(C())
except TypeError:
    print("TypeError")
