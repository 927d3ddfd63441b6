# A handler that raises ends a sleep, a read and a wait for a lock.
# level: detail
# needs: functions, lambda, exceptions, floats, import _signal, import _thread, import posix, import time, builtin InterruptedError
# exercises: PyErr_CheckSignals
# since: 3.9
import _signal
import _thread
import posix
import time


def interrupt(number, frame):
    raise InterruptedError("by the handler")


lock = _thread.allocate_lock()
lock.acquire()
reader, writer = posix.pipe()
_signal.signal(_signal.SIGALRM, interrupt)
for call in lambda: time.sleep(60), lambda: posix.read(reader, 1), lock.acquire:
    try:
        _signal.setitimer(_signal.ITIMER_REAL, 0.02)
        call()
    except InterruptedError as error:
        print(error)
