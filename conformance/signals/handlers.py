# Handlers run in the order of their numbers, with the interrupted frame.
# level: detail
# needs: lambda, code-objects, import signal, builtin sorted
# exercises: _PyErr_CheckSignalsTstate
# since: 3.11
import signal

both = [signal.SIGUSR2, signal.SIGUSR1]
for number in both:
    print(signal.signal(number, lambda number, frame: print(number, frame.f_code.co_name)))
signal.pthread_sigmask(signal.SIG_BLOCK, both)
for number in both:
    signal.raise_signal(number)
print(sorted(signal.sigpending()))
signal.pthread_sigmask(signal.SIG_UNBLOCK, both)
