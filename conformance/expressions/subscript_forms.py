# Slices, tuples, stars and the ellipsis reach `__getitem__` as they are.
# level: language
# needs: functions, display-unpacking, classes, slices, walrus
# exercises: codegen_subscript
# since: 3.11
class Echo:
    def __getitem__(self, key):
        return key
e = Echo()
print(e[1], e[:], e[1:2], e[::3], e[1:2, ...], e[*"ab"], e[1,], e[(x := 4)])
