# The switch interval starts at five milliseconds and is kept in whole microseconds.
# level: detail
# needs: floats, import sys
# exercises: sys_getswitchinterval_impl, sys_setswitchinterval_impl
# since: 3.9
import sys
print(sys.getswitchinterval())
sys.setswitchinterval(0.0000257)
print(sys.getswitchinterval())
