# A view within its own dict prints as an ellipsis.
# level: detail
# needs:
# exercises: dictview_repr
# since: 3.9
d = {}
d[0] = d.values()
print(d[0])
