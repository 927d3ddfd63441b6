# Equal numbers of different types are one member.
# level: language
# needs: floats, complex, sets, builtin len
# exercises: set_add_entry
# since: 3.9
print(len({0, 0.0, -0.0, False, 0j}), len({2**53 + 1, 2.0**53}))
