# Lists of different lengths are unequal without comparing items.
# level: language
# needs:
# exercises: list_richcompare_impl
# since:
class BadEq:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        raise ZeroDivisionError


print([BadEq()] == [1, 2], [BadEq()] != [1, 2])
