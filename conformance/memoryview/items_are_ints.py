# An index from either end gives an int.
# level: language
# needs: functions, classes, exceptions, bytes, builtin IndexError, builtin memoryview
# exercises: memory_item
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


m = memoryview(b"a\xff")
print(m[0], m[-1], m[Index(1)])
try:
    m[2]
except IndexError:
    print("IndexError")
try:
    m[-3]
except IndexError:
    print("IndexError")
