# A view prints its type and a list.
# level: language
# needs:
# exercises: dictview_repr
# since: 3.9
d = {1: "a"}
print(d.keys(), d.values(), d.items())
