# The run in which a store into a list specialises already frees the items as the later runs do.
# level: detail
# needs: functions, classes, finalizers, slices, builtin range
# exercises: STORE_SUBSCR_LIST_INT
# since: 3.9
class M:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        freed.append(self.name)
freed = []
for turn in range(3):
    [M("old")][0] = M("new")
print(freed[:2], freed[2:4] == freed[4:])
