# Extra fields are outside the tuple, and default to None.
# level: language
# needs:
# exercises: structseq_new_impl
# since:
import time

t = time.struct_time(range(10))
print(len(t), t.tm_zone, t.tm_gmtoff)
