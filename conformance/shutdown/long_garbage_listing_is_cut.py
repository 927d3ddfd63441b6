# The listing of gc.garbage at exit is cut after 1,000 bytes.
# level: detail
# needs: import gc, import os, import warnings
# exercises: sys_write
# since: 3.9
import gc, os, warnings
warnings.simplefilter("ignore")
os.dup2(1, 2)
gc.set_debug(gc.DEBUG_UNCOLLECTABLE)
gc.garbage.append("x" * 2000)
