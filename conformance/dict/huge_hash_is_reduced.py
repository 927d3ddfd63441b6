# A __hash__ beyond a machine word, or of -1, works.
# level: language
# needs: functions, classes, inheritance, big-ints, builtin int
# exercises: slot_tp_hash
# since: 3.9
class K(int):
    def __hash__(self):
        return int(self)


d = {K(10**30): "a", K(-1): "b"}
print(d[K(10**30)], d[K(-1)])
