# A huge __hash__ result is reduced to the hash of that int.
# level: language
# needs: functions, classes, big-ints, builtin hash
# exercises: slot_tp_hash
# since: 3.9
class C:
    def __hash__(self):
        return 10 ** 40
print(hash(C()) == hash(10 ** 40))
