# Whole slices and empty sums of a subclass are plain tuples.
# level: language
# needs: classes, inheritance, slices, builtin tuple, builtin type
# exercises: tuple_slice
# since: 3.9
class MyTuple(tuple):
    pass


t = MyTuple((1,))
print(
    type(t[:]) is tuple,
    type(t + ()) is tuple,
    type(() + t) is tuple,
    type(t * 1) is tuple,
    type(tuple(t)) is tuple,
)
