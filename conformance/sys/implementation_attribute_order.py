# The attributes of sys.implementation come in a fixed order.
# level: detail
# needs: import sys, builtin list, builtin vars
# exercises: make_impl_info
# since: 3.14
import sys
print(list(vars(sys.implementation)))
