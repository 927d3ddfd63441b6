# Values may be replaced during iteration, and the new ones are seen.
# level: language
# needs:
# exercises: dictiter_iternextitem
# since: 3.9
d = {1: "a", 2: "b"}
for key, value in d.items():
    d[2] = "new"
    print(key, value)
