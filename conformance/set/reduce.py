# A set reduces to a list of its members and its attributes.
# level: detail
# needs: classes, inheritance, slices, builtin frozenset, builtin set
# exercises: set___reduce___impl
# since: 3.9
class MySet(set):
    pass


s = MySet([1])
s.x = 2
print(frozenset([1]).__reduce__(), s.__reduce__()[1:])
