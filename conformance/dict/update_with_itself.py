# Updating a dict with itself, or with nothing, changes nothing.
# level: language
# needs:
# exercises: dict_merge
# since: 3.9
d = {1: 2, 3: 4}
d.update(d)
d.update()
d.update(d.items())
print(d)
