# A view prints its type and a list.
# level: language
# needs:
# exercises: dictview_repr
# since:
d = {1: "a"}
print(d.keys(), d.values(), d.items())
