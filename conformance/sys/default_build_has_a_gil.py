# The default build starts with the GIL on, and with no JIT or trampoline at work.
# level: detail
# needs: import sys
# exercises: sys__is_gil_enabled_impl, sys_is_stack_trampoline_active_impl
# since: 3.14
import sys
print(sys._is_gil_enabled(), sys._jit.is_enabled(), sys._jit.is_active(), sys.is_stack_trampoline_active())
