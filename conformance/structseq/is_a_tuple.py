# A struct sequence is a tuple whose items have names.
# level: language
# needs:
# exercises: structseq_new_impl
# since:
import time

t = time.struct_time(range(9))
print(t.tm_mon, t[1], len(t), t[:2], t == tuple(range(9)), hash(t) == hash(tuple(range(9))))
