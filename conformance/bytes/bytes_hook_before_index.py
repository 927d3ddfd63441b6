# __bytes__ is preferred to __index__.
# level: language
# needs: functions, classes, bytes, builtin bytes
# exercises: bytes_new_impl
# since: 3.9
class A:
    def __bytes__(self):
        return b"hook"

    def __index__(self):
        return 1


print(bytes(A()))
