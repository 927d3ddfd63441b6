# A buffer can travel beside the pickle without a copy.
# level: detail
# needs: keyword-arguments, bytes, import pickle, builtin bytearray, builtin bytes
# exercises: save_picklebuffer
# since: 3.14
import pickle
data, buffers = bytearray(b"abc"), []
pickled = pickle.dumps(pickle.PickleBuffer(data), buffer_callback=buffers.append)
data[0] = 0
print(pickled, bytes(pickle.loads(pickled, buffers=buffers)))
