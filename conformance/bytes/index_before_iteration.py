# An iterable with __index__ is a count.
# level: language
# needs: functions, classes, inheritance, builtin bytearray, builtin bytes, builtin list
# exercises: bytes_new_impl
# since: 3.9
class A(list):
    def __index__(self):
        return 2


print(bytes(A([7])), bytearray(A([7])))
