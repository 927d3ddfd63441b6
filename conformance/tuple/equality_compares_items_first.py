# Tuples compare items even when their lengths differ, and lists do not.
# level: detail
# needs: functions, classes
# exercises: tuple_richcompare
# since: 3.9
class K:
    def __eq__(self, other):
        print("eq")
        return True
print((K(),) == (K(), 1))
print([K()] == [K(), 1])
print([K()] < [K(), 1])
