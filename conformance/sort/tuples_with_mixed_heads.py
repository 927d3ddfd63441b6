# The first items of tuples may differ in type, or be tuples.
# level: language
# needs: floats, builtin sorted
# exercises: unsafe_tuple_compare
# since: 3.9
print(
    sorted([(2,), (1.5,), (True,)]), sorted([((2,), 0), ((1,), 1)]), sorted([(None, 2), (None, 1)])
)
