# The facts about the build stand in sys in the order in which they are set.
# level: detail
# needs: call-unpacking, slices, import sys, builtin list, builtin vars
# exercises: _PySys_InitCore
# since: 3.10
import sys
names = list(vars(sys))
print(*names[names.index("copyright"):names.index("byteorder") + 1])
