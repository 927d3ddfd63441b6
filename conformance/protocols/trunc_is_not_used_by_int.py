# int does not fall back to __trunc__.
# level: language
# needs:
# exercises: PyNumber_Long
# since:
class C:
    def __trunc__(self):
        return 1
try:
    int(C())
except TypeError:
    print("TypeError")
