# The repr names each visible field.
# level: language
# needs:
# exercises: structseq_repr
# since:
import os

print(os.terminal_size(("a", [2])))
