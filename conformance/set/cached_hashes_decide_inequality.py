# Frozensets whose cached hashes differ are unequal without comparing members.
# level: detail
# needs: functions, classes, builtin frozenset, builtin hash
# exercises: set_richcompare
# since: 3.9
class K:
    def __init__(self, h):
        self.h = h

    def __hash__(self):
        return self.h

    def __eq__(self, other):
        print("eq")
        return True


a = frozenset([K(0), K(1)])
b = frozenset([K(0), K(2)])
print(a == b)
hash(a)
hash(b)
print(a == b)
