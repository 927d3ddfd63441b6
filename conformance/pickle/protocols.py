# The bytes of each protocol.
# level: detail
# needs: floats, big-ints, bytes, sets, import pickle, builtin bytearray, builtin frozenset, builtin range
# exercises: save
# since: 3.9
import pickle
shared = [1]
value = (None, True, 255, 65536, -2**70, 0.5, "é\n", b"\xff", bytearray(1), {1: shared}, shared, {2}, frozenset())
for protocol in range(6):
    data = pickle.dumps(value, protocol)
    print(data, pickle.loads(data) == value)
