# An iterable with __index__ is a count.
# level: language
# needs:
# exercises: bytes_new_impl
# since:
class A(list):
    def __index__(self):
        return 2


print(bytes(A([7])), bytearray(A([7])))
