# __init__ may not return a value.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: slot_tp_init
# since: 3.9
class C:
    def __init__(self):
        return 0
try:
    C()
except TypeError:
    print("TypeError")
