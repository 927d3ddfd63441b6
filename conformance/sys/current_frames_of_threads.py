# _current_frames gives the top frame of each thread.
# level: detail
# needs: functions, code-objects, import _thread, import sys, builtin len
# exercises: _PyThread_CurrentFrames
# since: 3.9
import sys, _thread
started, finish = _thread.allocate_lock(), _thread.allocate_lock()
started.acquire()
finish.acquire()
def worker():
    started.release()
    finish.acquire()
other = _thread.start_new_thread(worker, ())
started.acquire()
frames = sys._current_frames()
print(len(frames), frames[other].f_code.co_name, frames[_thread.get_ident()].f_code.co_name)
