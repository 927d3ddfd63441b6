# A struct sequence lists its items from first to last, and then its hidden values.
# level: detail
# needs: import gc, import time, builtin range
# exercises: structseq_traverse
# since: 3.11
import gc, time
print(gc.get_referents(time.struct_time(range(11))))
