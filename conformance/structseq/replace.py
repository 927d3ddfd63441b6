# copy.replace changes visible and extra fields by name.
# level: detail
# needs: keyword-arguments, exceptions, slices, import copy, import time, builtin TypeError, builtin range
# exercises: structseq_replace
# since: 3.13
import copy
import time

t = copy.replace(time.struct_time(range(9)), tm_year=99, tm_zone="Z")
print(t[:2], t.tm_zone)
try:
    copy.replace(t, nothing=1)
except TypeError:
    print("TypeError")
