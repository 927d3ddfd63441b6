# An uncaught KeyboardInterrupt ends the process by SIGINT, after atexit.
# level: detail
# needs: exceptions, import atexit, builtin KeyboardInterrupt
# exercises: exit_sigint
# since: 3.9
import atexit

atexit.register(print, "atexit")
raise KeyboardInterrupt
