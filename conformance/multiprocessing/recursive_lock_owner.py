# A recursive lock can be taken again by its owner, and released by no one else.
# level: language
# needs: functions, keyword-arguments, exceptions, with, import multiprocessing, import threading, builtin AssertionError
# exercises: _multiprocessing_SemLock__is_mine_impl
# since: 3.9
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
