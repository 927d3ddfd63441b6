# An OrderedDict keeps its moved order, even when it holds itself.
# level: language
# needs: keyword-arguments, import collections, import pickle, builtin list
# exercises: OrderedDict___reduce___impl
# since: 3.9
import pickle
from collections import OrderedDict

d = OrderedDict(a=1)
d["self"] = d
d.move_to_end("a")
e = pickle.loads(pickle.dumps(d))
print(list(e), e["self"] is e)
