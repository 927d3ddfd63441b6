# update changes values in place, and appends new keys in the source's order.
# level: language
# needs:
# exercises: dict_dict_merge
# since:
d = {1: "a", 2: "a"}
d.update({4: "b", 2.0: "b", 3: "b"})
print(d)
