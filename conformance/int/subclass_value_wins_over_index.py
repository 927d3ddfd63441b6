# An int subclass indexes by its value, not by its __index__.
# level: language
# needs:
# exercises: _PyNumber_Index
# since:
class N(int):
    def __index__(self):
        return 2


print("abc"[N(0)], [7] * N(1), hex(N(0)))
