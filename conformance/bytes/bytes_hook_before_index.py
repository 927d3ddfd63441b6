# __bytes__ is preferred to __index__.
# level: language
# needs:
# exercises: bytes_new_impl
# since:
class A:
    def __bytes__(self):
        return b"hook"

    def __index__(self):
        return 1


print(bytes(A()))
