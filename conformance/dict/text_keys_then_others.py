# A dict of strings can take a key of another type.
# level: language
# needs:
# exercises: insert_combined_dict
# since: 3.9
d = {"a": 1, "b": 2}
d[0] = 3
d[None] = 4
print(d, d["b"])
