# Keys keep the order of their first insertion.
# level: language
# needs:
# exercises: insertdict
# since: 3.9
d = {}
d[3] = 0
d["a"] = 0
d[1] = 0
d[3] = 1
print(d)
