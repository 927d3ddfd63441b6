# Defining __lt__ or __ne__ leaves a class hashable.
# level: language
# needs: functions, classes, builtin hash, builtin object
# exercises: overrides_hash
# since: 3.9
class C:
    def __lt__(self, o):
        return True
    __ne__ = __lt__
c = C()
print(hash(c) == object.__hash__(c))
