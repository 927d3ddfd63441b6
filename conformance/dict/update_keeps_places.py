# update changes values in place, and appends new keys in the source's order.
# level: language
# needs: floats
# exercises: dict_dict_merge
# since: 3.9
d = {1: "a", 2: "a"}
d.update({4: "b", 2.0: "b", 3: "b"})
print(d)
