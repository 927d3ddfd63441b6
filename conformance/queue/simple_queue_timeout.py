# A SimpleQueue is first in, first out, and raises Empty when the time is up.
# level: language
# needs: keyword-arguments, exceptions, floats, import queue
# exercises: _queue_SimpleQueue_get_impl
# since: 3.9
import queue
items = queue.SimpleQueue()
items.put(1)
items.put_nowait(2)
print(items.qsize(), items.get(), items.get_nowait(), items.empty())
try:
    items.get(timeout=0.01)
except queue.Empty:
    print("Empty")
