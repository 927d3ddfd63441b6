# A TypeError from __index__ makes the object an iterable instead.
# level: detail
# needs: functions, classes, inheritance, exceptions, builtin TypeError, builtin ZeroDivisionError, builtin bytearray, builtin bytes, builtin list
# exercises: bytes_new_impl
# since: 3.9
class BadIndex:
    def __index__(self):
        raise ZeroDivisionError


class A(list):
    def __index__(self):
        raise TypeError


print(bytes(A([7])), bytearray(A([7])))
try:
    bytes(BadIndex())
except ZeroDivisionError as e:
    print(e)
