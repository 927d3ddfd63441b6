# get gives None or the default for a missing key, and stores nothing.
# level: language
# needs:
# exercises: dict_get_impl
# since: 3.9
d = {1: 0}
print(d.get(1, 9), d.get(2), d.get(2, 9), d)
