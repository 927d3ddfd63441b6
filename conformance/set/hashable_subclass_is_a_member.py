# A subclass of set with a hash is used as it is.
# level: language
# needs: functions, classes, inheritance, sets, builtin frozenset, builtin set
# exercises: set_contains_lock_held
# since: 3.9
class S(set):
    def __hash__(self):
        return 5


member = S([1])
s = {member}
print(member in s, frozenset([1]) in s)
