# An uncaught KeyboardInterrupt ends the process by SIGINT, after atexit.
import atexit

atexit.register(print, "atexit")
raise KeyboardInterrupt
