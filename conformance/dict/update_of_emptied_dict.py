# A dict emptied by deletions is refilled in the source's order.
# level: language
# needs: del
# exercises: dict_dict_merge
# since: 3.9
d = {1: 0, 2: 0}
del d[1], d[2]
source = {2: 0, 1: 0}
d.update(source)
d[3] = 0
print(d, source)
