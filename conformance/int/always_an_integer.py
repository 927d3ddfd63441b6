# is_integer is true of every int.
# level: language
# needs: big-ints
# exercises: int_is_integer_impl
# since: 3.12
print((0).is_integer(), (-(10**30)).is_integer())
