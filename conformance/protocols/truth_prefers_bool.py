# __bool__ comes before __len__, also that of a built-in base.
# level: language
# needs: functions, classes, inheritance, builtin bool, builtin list
# exercises: slot_nb_bool
# since: 3.9
class L(list):
    def __bool__(self):
        return True
print(bool(L()), not L())
