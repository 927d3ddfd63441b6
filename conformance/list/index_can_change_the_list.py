# A negative index counts from the length that __index__ leaves.
# level: detail
# needs: functions, classes, slices, builtin len
# exercises: list_subscript
# since: 3.9
l = [1, 2, 3]
class I:
    def __index__(self):
        l.append(len(l) + 1)
        return -1
print(l[I()], l[I():], l.pop(I()), l)
