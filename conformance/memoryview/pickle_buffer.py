# A PickleBuffer gives raw bytes only while it is live and contiguous.
# level: detail
# needs:
# exercises: picklebuf_raw
# since:
import pickle

p = pickle.PickleBuffer(memoryview(b"abcd").cast("H"))
print(p.raw().tolist(), memoryview(p).format)
p.release()
try:
    p.raw()
except ValueError as e:
    print(e)
try:
    memoryview(p)
except ValueError as e:
    print(e)
try:
    pickle.PickleBuffer(memoryview(b"abcd")[::2]).raw()
except BufferError as e:
    print(e)
