# __hash__ must return an int.
# level: language
# needs:
# exercises: slot_tp_hash
# since:
class C:
    def __hash__(self):
        return 1.0
try:
    hash(C())
except TypeError:
    print("TypeError")
