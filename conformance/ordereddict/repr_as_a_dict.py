# The repr wraps a dict's, and shows a cycle as an ellipsis.
# level: detail
# needs: keyword-arguments, import collections
# exercises: odict_repr
# since: 3.12
from collections import OrderedDict

d = OrderedDict(a=1)
d["self"] = d
print(OrderedDict(), d)
