# __init__ may not return a value.
# level: language
# needs:
# exercises: slot_tp_init
# since:
class C:
    def __init__(self):
        return 0
try:
    C()
except TypeError:
    print("TypeError")
