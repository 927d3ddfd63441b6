# The fields cannot be assigned.
# level: language
# needs:
# exercises: structseq_new_impl
# since:
import os

t = os.terminal_size((1, 2))
try:
    t.columns = 3
except AttributeError:
    print("AttributeError")
