# The repr names each visible field.
# level: detail
# needs: import os
# exercises: structseq_repr
# since: 3.9
import os

print(os.terminal_size(("a", [2])))
