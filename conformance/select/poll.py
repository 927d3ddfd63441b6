# `poll` and `epoll` report the events of registered descriptors.
# level: detail
# needs: functions, lambda, exceptions, with, comprehensions, big-ints, bytes, import os, import select, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: select_poll_poll_impl
# since: 3.13
import os
import select

def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

for poller in select.poll(), select.epoll():
    reader, writer = os.pipe()
    poller.register(reader, select.POLLIN)
    print(poller.poll(0))
    os.write(writer, b"x")
    os.close(writer)
    print([(fd == reader, events) for fd, events in poller.poll()])
    poller.unregister(reader)
    attempt(lambda: poller.modify(reader, 0))
    attempt(lambda: poller.poll("1"))
    attempt(lambda: poller.poll(2**70))
with poller:
    print(poller.closed)
attempt(lambda: poller.fileno())
