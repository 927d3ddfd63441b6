# The length of a `bytearray` is read after its arguments are converted.
# level: detail
# needs: functions, lambda, classes, exceptions, bytes, slices, builtin Exception, builtin ascii, builtin bytearray, builtin str, builtin type
# exercises: bytearray_ass_subscript
# since: 3.13
class Clears:
    def __index__(self):
        data.clear()
        return 1

for action in lambda: data[Clears()], lambda: data.__setitem__(0, Clears()), lambda: data[Clears():], lambda: data.insert(2, Clears()), lambda: data.find(Clears()):
    data = bytearray(b"abc")
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))
    print(data)
