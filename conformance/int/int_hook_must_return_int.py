# __int__ must return an int.
# level: language
# needs:
# exercises: PyNumber_Long
# since:
class A:
    def __int__(self):
        return 1.0


try:
    int(A())
except TypeError:
    print("TypeError")
