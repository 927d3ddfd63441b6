# Lists of different lengths are unequal without comparing items.
# level: detail
# needs: functions, classes, exceptions, builtin ZeroDivisionError
# exercises: list_richcompare_impl
# since: 3.9
class BadEq:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        raise ZeroDivisionError


print([BadEq()] == [1, 2], [BadEq()] != [1, 2])
