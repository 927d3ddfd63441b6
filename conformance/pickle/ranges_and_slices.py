# Ranges, slices and Ellipsis survive pickling.
# level: language
# needs: big-ints, import pickle, builtin range, builtin slice
# exercises: range_reduce
# since: 3.9
import pickle

print(pickle.loads(pickle.dumps([range(10**20, 0, -3), slice(1, None, "a"), ...])))
