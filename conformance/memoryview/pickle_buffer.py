# A PickleBuffer gives raw bytes only while it is live and contiguous.
# level: detail
# needs: exceptions, bytes, slices, import pickle, builtin BufferError, builtin ValueError, builtin memoryview
# exercises: picklebuf_raw
# since: 3.9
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
