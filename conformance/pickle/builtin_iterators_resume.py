# An iterator of a sequence is unpickled at its position.
# level: detail
# needs: bytes, import pickle, builtin bytearray, builtin iter, builtin list, builtin next, builtin range
# exercises: listiter_reduce
# since: 3.9
import pickle

for source in [1, 2], (1, 2), "ab", b"ab", bytearray(b"ab"), range(2), {1: 0, 2: 0}:
    it = iter(source)
    next(it)
    print(list(pickle.loads(pickle.dumps(it))), list(it))
