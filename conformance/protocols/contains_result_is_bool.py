# in turns the result of __contains__ into a bool.
# level: language
# needs: functions, classes
# exercises: slot_sq_contains
# since: 3.9
class C:
    def __contains__(self, x):
        return x
print("a" in C(), [] in C(), "a" not in C(), None not in C())
