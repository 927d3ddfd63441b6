# Dicts are equal when they have the same pairs.
# level: language
# needs: floats
# exercises: dict_equal
# since: 3.9
print(
    {1: 2, 3: 4} == {3: 4, 1.0: 2.0},
    {1: 2} == {1: 3},
    {1: 2} == {2: 2},
    {1: 2} != {1: 2, 3: 4},
    {} == [],
)
