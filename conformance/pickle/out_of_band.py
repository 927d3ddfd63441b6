# A buffer can travel beside the pickle without a copy.
# level: language
# needs:
# exercises: save_picklebuffer
# since:
import pickle
data, buffers = bytearray(b"abc"), []
pickled = pickle.dumps(pickle.PickleBuffer(data), buffer_callback=buffers.append)
data[0] = 0
print(pickled, bytes(pickle.loads(pickled, buffers=buffers)))
