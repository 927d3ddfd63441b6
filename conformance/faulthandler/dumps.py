# A dump lists the frames from the innermost, on request, on a signal or after a timeout.
# level: detail
# needs: functions, lambda, keyword-arguments, comprehensions, floats, import faulthandler, import os, import signal
# exercises: faulthandler_dump_traceback
# since: 3.9
import faulthandler
import os
import signal

reader, writer = os.pipe()


def show(action):
    action()
    text = os.read(reader, 4096).decode()
    while "<module>" not in text:
        text += os.read(reader, 4096).decode()
    return text


def names(text):
    return [line.split(" in ")[-1] for line in text.splitlines() if line.startswith("  File")]


print(names(show(lambda: faulthandler.dump_traceback(writer, all_threads=False))))
faulthandler.register(signal.SIGUSR1, writer)
print(names(show(lambda: signal.raise_signal(signal.SIGUSR1))))
print(faulthandler.unregister(signal.SIGUSR1), faulthandler.unregister(signal.SIGUSR1))
print(show(lambda: faulthandler.dump_traceback_later(0.05, file=writer)).splitlines()[0])
faulthandler.enable(writer)
print(faulthandler.is_enabled(), faulthandler.disable(), faulthandler.disable())
