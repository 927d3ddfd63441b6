# The index is checked after the value's __index__ has run.
# level: detail
# needs: functions, classes, exceptions, builtin IndexError, builtin bytearray
# exercises: bytearray_ass_subscript
# since: 3.10
class Clears:
    def __index__(self):
        a.clear()
        return 1


a = bytearray(3)
try:
    a[1] = Clears()
except IndexError as e:
    print(e)
