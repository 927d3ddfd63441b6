# Each kind of descriptor refuses an object of another type.
# level: detail
# needs: descriptors, exceptions, builtin TypeError, builtin int, builtin slice, builtin str
# exercises: descr_check
# since: 3.9
for d in str.join, int.__add__, int.real, slice.start:
    try:
        d.__get__([])
    except TypeError as e:
        print(e)
try:
    slice.start.__set__([], 1)
except TypeError as e:
    print(e)
