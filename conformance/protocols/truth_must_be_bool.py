# __bool__ must return True or False.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin bool
# exercises: slot_nb_bool
# since: 3.9
class C:
    def __bool__(self):
        return 1
try:
    bool(C())
except TypeError:
    print("TypeError")
