# stat_result has unnamed fields, which forbid replace.
# level: detail
# needs: keyword-arguments, exceptions, import os, builtin TypeError, builtin range
# exercises: structseq_replace
# since: 3.13
import os

T = os.stat_result
s = T(range(10))
print(T.n_sequence_fields, T.n_unnamed_fields, s[7], s.st_atime)
try:
    s.__replace__(st_mode=1)
except TypeError as e:
    print(e)
