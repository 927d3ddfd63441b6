# A negative __len__ is a ValueError, also in a truth test.
# level: language
# needs:
# exercises: slot_sq_length
# since:
class C:
    def __len__(self):
        return -1
try:
    len(C())
except ValueError:
    print("ValueError")
try:
    bool(C())
except ValueError:
    print("ValueError")
