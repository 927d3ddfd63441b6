# Tuples compare items even when their lengths differ, and lists do not.
# level: detail
# needs:
# exercises: tuple_richcompare
# since:
class K:
    def __eq__(self, other):
        print("eq")
        return True
print((K(),) == (K(), 1))
print([K()] == [K(), 1])
print([K()] < [K(), 1])
