# Unpickling does not recurse, however deep the result.
# level: detail
# needs: bytes, import _pickle
# exercises: load_counted_tuple
# since: 3.9
import _pickle

value, depth = _pickle.loads(b"N" + b"\x85" * 250_000 + b"."), 0
while value:
    value, depth = value[0], depth + 1
print(depth)
