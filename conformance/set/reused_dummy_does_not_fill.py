# A key that takes the place of a removed one brings a set no closer to growing.
# level: detail
# needs: sets, builtin range
# exercises: set_add_entry
# since: 3.10
members = {1, 10, 20, 7}
for turn in range(10):
    members.remove(10)
    members.add(10)
    print(members.__sizeof__(), members)
