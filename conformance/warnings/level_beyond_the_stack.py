# A level beyond the stack blames <sys>.
# level: detail
# needs:
# exercises: setup_context
# since:
import warnings

warnings.showwarning = lambda *args: print(args[2:4])
warnings.warn("a", stacklevel=99)
