# Defining __lt__ or __ne__ leaves a class hashable.
# level: language
# needs:
# exercises: overrides_hash
# since:
class C:
    def __lt__(self, o):
        return True
    __ne__ = __lt__
c = C()
print(hash(c) == object.__hash__(c))
