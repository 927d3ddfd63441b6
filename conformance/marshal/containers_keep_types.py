# Each container comes back as its own type, and a dict in order.
# level: detail
# needs: sets, import marshal, builtin frozenset
# exercises: r_object
# since: 3.9
import marshal

print(marshal.loads(marshal.dumps([(), (1,), {2}, frozenset([3]), {"b": None, "a": []}])))
