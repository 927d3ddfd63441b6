# A __hash__ of -1 becomes -2, and one that fits a word is kept as it is.
# level: detail
# needs: functions, classes, big-ints, builtin hash
# exercises: slot_tp_hash
# since: 3.9
class C:
    def __hash__(self):
        return n
for n in -1, 2 ** 62, 2 ** 63, True:
    print(hash(C()))
