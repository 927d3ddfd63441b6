# Equal numbers share an entry, under the first key.
# level: language
# needs:
# exercises: insertdict
# since:
d = {1.0: "a"}
d[1] = "b"
d[True] = "c"
d[1 + 0j] = "d"
print(d)
