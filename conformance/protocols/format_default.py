# The default __format__ uses str and refuses any specification.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin format
# exercises: object___format___impl
# since: 3.9
class C:
    def __str__(self):
        return "text"
print(format(C()))
try:
    format(C(), "s")
except TypeError:
    print("TypeError")
try:
    format(None, ">5")
except TypeError:
    print("TypeError")
