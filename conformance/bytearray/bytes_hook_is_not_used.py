# bytearray() does not call __bytes__.
# level: detail
# needs:
# exercises: bytearray___init___impl
# since:
class A:
    def __bytes__(self):
        return b"a"


try:
    bytearray(A())
except TypeError:
    print("TypeError")
