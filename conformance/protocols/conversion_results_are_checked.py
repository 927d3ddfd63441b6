# __int__, __float__ and __complex__ must return their own types.
# level: language
# needs:
# exercises: PyNumber_Float
# since:
class C:
    def __int__(self):
        return 1.0
    def __float__(self):
        return 1
    def __complex__(self):
        return 1.0
try:
    int(C())
except TypeError:
    print("TypeError")
try:
    float(C())
except TypeError:
    print("TypeError")
try:
    complex(C())
except TypeError:
    print("TypeError")
