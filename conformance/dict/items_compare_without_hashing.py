# Items views compare although their values are unhashable.
# level: language
# needs:
# exercises: all_contained_in
# since: 3.9
print(
    {1: []}.items() == {1: []}.items(),
    {1: []}.items() < {1: [], 2: []}.items(),
    {1: []}.items() == {1: [0]}.items(),
)
