# Only the main thread sets handlers, and it runs them for a signal that another thread raises.
# level: detail
# needs: functions, exceptions, import _signal, import _thread, builtin KeyboardInterrupt, builtin ValueError
# exercises: signal_signal_impl
# since: 3.13
import _signal
import _thread

# A process that is started in the background inherits this signal as ignored.
_signal.signal(_signal.SIGINT, _signal.default_int_handler)


def work():
    try:
        _signal.signal(_signal.SIGUSR1, _signal.SIG_IGN)
    except ValueError as error:
        print(error)
    _thread.interrupt_main()


try:
    _thread.start_joinable_thread(work).join()
    while True:
        pass
except KeyboardInterrupt:
    print("interrupted")
