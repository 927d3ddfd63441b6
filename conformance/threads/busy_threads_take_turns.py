# A thread that never blocks still yields the GIL.
# level: detail
# needs:
# exercises: take_gil
# since:
import _thread

done = []
handle = _thread.start_joinable_thread(lambda: done.append(True))
while not done:
    pass
handle.join()
print(done)
