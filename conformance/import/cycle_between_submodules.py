# Two submodules can import each other with from.
# level: language
# needs:
# exercises: _PyEval_ImportFrom
# since:
from _tree import ping
print(ping.pong.ping is ping)
