# __getitem__ alone is not enough for reversed.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin reversed
# exercises: reversed_new_impl
# since: 3.9
class S:
    def __getitem__(self, i):
        return i
try:
    reversed(S())
except TypeError:
    print("TypeError")
