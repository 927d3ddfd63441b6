# The run in which a slicing of a list specialises already frees its operands as the later runs do.
# level: detail
# needs: functions, classes, finalizers, slices, builtin range
# exercises: BINARY_OP_SUBSCR_LIST_SLICE
# since: 3.9
class M:
    def __init__(self, name):
        self.name = name
    def __index__(self):
        return 1
    def __del__(self):
        freed.append(self.name)
freed = []
for turn in range(3):
    [M("item")][M("bound")::1]
print(freed[:2], freed[2:4] == freed[4:])
