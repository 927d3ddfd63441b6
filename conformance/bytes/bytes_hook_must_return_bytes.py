# __bytes__ may not return a bytearray.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin bytearray, builtin bytes
# exercises: bytes_new_impl
# since: 3.9
class A:
    def __bytes__(self):
        return bytearray(1)


try:
    bytes(A())
except TypeError:
    print("TypeError")
