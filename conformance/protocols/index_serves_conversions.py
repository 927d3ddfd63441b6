# int, float and complex fall back to __index__.
# level: language
# needs:
# exercises: PyNumber_Long
# since:
class N:
    def __index__(self):
        return 3
print(int(N()), float(N()), complex(N()))
try:
    N() + 1
except TypeError:
    print("TypeError")
