# The repr wraps a dict's, and shows a cycle as an ellipsis.
# level: language
# needs:
# exercises: odict_repr
# since:
from collections import OrderedDict

d = OrderedDict(a=1)
d["self"] = d
print(OrderedDict(), d)
