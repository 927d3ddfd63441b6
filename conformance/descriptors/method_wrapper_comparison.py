# Method wrappers are equal by slot and by the identity of their object.
# level: detail
# needs: exceptions, builtin TypeError, builtin hash
# exercises: wrapper_richcompare
# since: 3.9
x = []
print(x.__len__ == x.__len__, x.__len__ != x.__iter__, hash(x.__len__) == hash(x.__len__), x.__len__ == 1, hash(x.pop) == hash(x.pop))
try:
    x.__len__ < x.__len__
except TypeError as e:
    print(e)
