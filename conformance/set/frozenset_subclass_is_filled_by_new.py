# A subclass of frozenset gets its members in __new__.
# level: language
# needs: functions, classes, inheritance, sets, builtin frozenset, builtin hash
# exercises: frozenset_new
# since: 3.9
class F(frozenset):
    def __new__(cls, a, b):
        return frozenset.__new__(cls, [a, b])


print(F(1, 1) == {1}, hash(F(1, 2)) == hash(frozenset([2, 1])))
