# Whole slices and empty sums of a subclass are plain tuples.
# level: language
# needs:
# exercises: tuple_slice
# since:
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
