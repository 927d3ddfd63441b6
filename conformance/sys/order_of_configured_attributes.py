# The attributes that come from the configuration are added to sys in a fixed order.
# level: detail
# needs: slices, import sys, builtin list, builtin vars
# exercises: _PySys_UpdateConfig
# since: 3.11
import sys

names = list(vars(sys))
print(names[names.index("path") : names.index("dont_write_bytecode") + 1])
