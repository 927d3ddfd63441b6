# The sequence must fill the visible fields and not exceed all fields.
# level: detail
# needs: exceptions, import os, import time, builtin TypeError, builtin range
# exercises: structseq_new_impl
# since: 3.9
import os
import time

try:
    time.struct_time(range(8))
except TypeError:
    print("TypeError")
try:
    time.struct_time(range(12))
except TypeError:
    print("TypeError")
try:
    os.terminal_size(1)
except TypeError:
    print("TypeError")
