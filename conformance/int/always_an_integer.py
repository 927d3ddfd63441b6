# is_integer is true of every int.
# level: language
# needs:
# exercises: int_is_integer_impl
# since:
print((0).is_integer(), (-(10**30)).is_integer())
