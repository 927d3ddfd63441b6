# float() does not fall back on __int__.
# level: language
# needs:
# exercises: PyNumber_Float
# since:
class A:
    def __int__(self):
        return 1


try:
    float(A())
except TypeError:
    print("TypeError")
