# Deleting an override brings back the built-in base's operator.
# level: language
# needs: functions, del, classes, inheritance, builtin int
# exercises: update_one_slot
# since: 3.9
class I(int):
    def __neg__(self):
        return "mine"
print(-I(1))
del I.__neg__
print(-I(1))
