# __hash__ must return an int.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError, builtin hash
# exercises: slot_tp_hash
# since: 3.9
class C:
    def __hash__(self):
        return 1.0
try:
    hash(C())
except TypeError:
    print("TypeError")
