# A negative __len__ is a ValueError, also in a truth test.
# level: language
# needs: functions, classes, exceptions, builtin ValueError, builtin bool, builtin len
# exercises: slot_sq_length
# since: 3.9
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
