# & of views takes members from the smaller view, or from an iterable.
# level: detail
# needs:
# exercises: _PyDictView_Intersect
# since:
print(
    {1: 0}.keys() & {1.0: 0, 2: 0}.keys(),
    {1: 0, 2: 0}.keys() & {1.0: 0}.keys(),
    {1: 0}.keys() & [1.0],
    {1: 0}.keys() & {1.0, 2},
)
