# Each container comes back as its own type, and a dict in order.
# level: language
# needs:
# exercises: r_object
# since:
import marshal

print(marshal.loads(marshal.dumps([(), (1,), {2}, frozenset([3]), {"b": None, "a": []}])))
