# The flags for dlopen start as RTLD_NOW and can be changed.
# level: detail
# needs: import sys
# exercises: sys_setdlopenflags_impl, sys_getdlopenflags_impl
# since: 3.9
import sys
print(sys.getdlopenflags())
sys.setdlopenflags(257)
print(sys.getdlopenflags())
