# __bytes__ may not return a bytearray.
# level: language
# needs:
# exercises: bytes_new_impl
# since:
class A:
    def __bytes__(self):
        return bytearray(1)


try:
    bytes(A())
except TypeError:
    print("TypeError")
