# A needle's __index__ cannot resize the bytearray.
# level: detail
# needs: functions, classes, exceptions, builtin BufferError, builtin TypeError, builtin bytearray
# exercises: _bytearray_with_buffer
# since: 3.13
class Clears:
    def __index__(self):
        a.clear()
        return 1


a = bytearray(3)
try:
    a.find(Clears())
except BufferError as e:
    print(e)
try:
    Clears() in a
except TypeError as e:
    print(e)
