# A struct sequence is a tuple whose items have names.
# level: language
# needs: slices, import time, builtin hash, builtin len, builtin range, builtin tuple
# exercises: structseq_new_impl
# since: 3.9
import time

t = time.struct_time(range(9))
print(t.tm_mon, t[1], len(t), t[:2], t == tuple(range(9)), hash(t) == hash(tuple(range(9))))
