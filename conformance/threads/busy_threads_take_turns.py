# A thread that never blocks still yields the GIL.
# level: detail
# needs: lambda, import _thread
# exercises: take_gil
# since: 3.13
import _thread

done = []
handle = _thread.start_joinable_thread(lambda: done.append(True))
while not done:
    pass
handle.join()
print(done)
