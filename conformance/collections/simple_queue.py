# A getter waits for a putter, or gives up.
# level: detail
# needs: exceptions, floats, import queue, import threading, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: _queue_SimpleQueue_get_impl
# since: 3.9
import queue, threading
items = queue.SimpleQueue()
threading.Timer(0.01, items.put, ["late"]).start()
for source in r"""
items.get()
items.get_nowait()
items.get(timeout=0.001)
items.get(timeout=-1)
items.qsize()
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
