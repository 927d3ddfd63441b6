# Assigning to an equal key keeps the old key and its place.
# level: language
# needs: del, floats
# exercises: insertdict
# since: 3.9
d = {1: "a", 2: "b"}
d[1.0] = "c"
d.update({True: "d"})
print(d, d.setdefault(2.0, "e"), {1.0: 0, 1: 1, True: 2})
del d[1]
d[1.0] = "f"
print(d)
