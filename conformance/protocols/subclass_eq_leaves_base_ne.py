# Overriding __eq__ of a built-in does not change its !=.
# level: language
# needs: functions, classes, inheritance, builtin int
# exercises: slot_tp_richcompare
# since: 3.9
class I(int):
    def __eq__(self, o):
        return True
print(I(1) == 2, I(1) != 2)
