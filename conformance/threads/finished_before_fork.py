# A forked child can ask after a thread that has ended but was never joined.
# level: detail
# needs: import _thread, import os, import warnings, builtin range, builtin set
# exercises: _PyThread_AfterFork
# since: 3.13
import _thread
import os
import warnings
warnings.simplefilter("ignore")
statuses = set()
for _ in range(20):
    done = _thread.allocate_lock()
    done.acquire()
    handle = _thread.start_joinable_thread(done.release)
    done.acquire()
    pid = os.fork()
    if pid == 0:
        os._exit(10 + handle.is_done())
    statuses.add(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    handle.join()
print(statuses)
