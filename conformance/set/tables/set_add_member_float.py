# `set.add` accepts a float that equals a stored int as its member.
# level: language
# needs: floats, sets, builtin sorted
# exercises: set_add_impl
# since: 3.9
members = {1, 2, 3}
print(members.add(2.0))
print(sorted(members))
