# An operator declines another type, whose reflected method is tried.
# level: language
# needs: functions, classes, sets
# exercises: set_or
# since: 3.9
class A:
    def __ror__(self, other):
        return "ror"


s = {1}
s |= A()
print(s, {1}.__and__([1]))
