# A TypeError from __index__ makes the object an iterable instead.
# level: detail
# needs:
# exercises: bytes_new_impl
# since:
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
