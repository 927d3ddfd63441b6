# | keeps the left order and takes the right values.
# level: language
# needs:
# exercises: dict_or
# since: 3.9
a = {1: "a", 2: "a"}
print(a | {3: "b", 1: "b"}, a)
