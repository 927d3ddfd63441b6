# A bounded semaphore can be taken as often as its value, and given back no more often.
# level: language
# needs: keyword-arguments, exceptions, floats, import multiprocessing, builtin ValueError
# exercises: _multiprocessing_SemLock_acquire_impl, _multiprocessing_SemLock_release_impl
# since: 3.9
import multiprocessing
s = multiprocessing.get_context("fork").BoundedSemaphore(2)
print(s.acquire(), s.acquire(False), s.acquire(False), s.acquire(timeout=0.01))
s.release()
s.release()
try:
    s.release()
except ValueError:
    print("ValueError")
