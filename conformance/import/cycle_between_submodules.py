# Two submodules can import each other with from.
# level: language
# needs:
# exercises: _PyEval_ImportFrom
# since: 3.9
from _tree import ping
print(ping.pong.ping is ping)
