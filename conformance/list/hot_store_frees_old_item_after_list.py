# From its second run on, a store into a temporary list frees the old item after the list.
# level: detail
# needs: functions, classes, finalizers, builtin range
# exercises: STORE_SUBSCR_LIST_INT
# since: 3.14
class M:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print(self.name)
for turn in range(3):
    [M("old")][0] = M("new")
