# Ranges, slices and Ellipsis survive pickling.
# level: language
# needs:
# exercises: range_reduce
# since:
import pickle

print(pickle.loads(pickle.dumps([range(10**20, 0, -3), slice(1, None, "a"), ...])))
