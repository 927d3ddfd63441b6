# The fields cannot be assigned.
# level: language
# needs: exceptions, import os, builtin AttributeError
# exercises: structseq_new_impl
# since: 3.9
import os

t = os.terminal_size((1, 2))
try:
    t.columns = 3
except AttributeError:
    print("AttributeError")
