# Unpacking uses the __iter__ of a tuple subclass.
# level: language
# needs:
# exercises: UNPACK_SEQUENCE
# since:
class T(tuple):
    def __iter__(self):
        return iter("ab")
x, y = T((1, 2))
print(x, y)
