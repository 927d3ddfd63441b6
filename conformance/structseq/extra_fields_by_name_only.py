# Extra fields are outside the tuple, and default to None.
# level: detail
# needs: import time, builtin len, builtin range
# exercises: structseq_new_impl
# since: 3.9
import time

t = time.struct_time(range(10))
print(len(t), t.tm_zone, t.tm_gmtoff)
