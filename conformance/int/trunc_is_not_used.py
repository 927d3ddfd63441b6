# int() does not fall back on __trunc__.
# level: language
# needs:
# exercises: PyNumber_Long
# since:
class A:
    def __trunc__(self):
        return 1


try:
    int(A())
except TypeError:
    print("TypeError")
