# & of views takes members from the smaller view, or from an iterable.
# level: detail
# needs: floats, sets
# exercises: _PyDictView_Intersect
# since: 3.9
print(
    {1: 0}.keys() & {1.0: 0, 2: 0}.keys(),
    {1: 0, 2: 0}.keys() & {1.0: 0}.keys(),
    {1: 0}.keys() & [1.0],
    {1: 0}.keys() & {1.0, 2},
)
