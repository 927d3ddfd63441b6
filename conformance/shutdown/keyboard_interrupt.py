# An uncaught KeyboardInterrupt ends the process by SIGINT, after atexit.
# level: detail
# needs:
# exercises: exit_sigint
# since:
import atexit

atexit.register(print, "atexit")
raise KeyboardInterrupt
