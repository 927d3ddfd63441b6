# A huge __hash__ result is reduced to the hash of that int.
# level: language
# needs:
# exercises: slot_tp_hash
# since:
class C:
    def __hash__(self):
        return 10 ** 40
print(hash(C()) == hash(10 ** 40))
