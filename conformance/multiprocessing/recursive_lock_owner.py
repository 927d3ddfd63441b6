# A recursive lock can be taken again by its owner, and released by no one else.
# level: language
# needs:
# exercises: _multiprocessing_SemLock__is_mine_impl
# since:
import multiprocessing, threading
lock = multiprocessing.get_context("fork").RLock()
def other():
    print(lock.acquire(False))
    try:
        lock.release()
    except AssertionError:
        print("AssertionError")
with lock, lock:
    thread = threading.Thread(target=other)
    thread.start()
    thread.join()
