# extend reads a dict, its views and a set.
# level: language
# needs: sets
# exercises: list_extend_dictitems
# since: 3.9
d = {1: 2}
a = []
a.extend(d)
a.extend(d.keys())
a.extend(d.values())
a.extend(d.items())
a.extend({3})
print(a)
