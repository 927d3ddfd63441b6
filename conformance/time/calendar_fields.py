# A zero stands for the first month or day, and each other field is checked by name.
# level: detail
# needs: exceptions, floats, import time, builtin Exception, builtin repr, builtin tuple, builtin type
# exercises: gettmarg
# since: 3.12
import time

print(time.gmtime(-0.5), time.asctime((2000, 0, 0, 0, 0, 0, 0, 0, 0)))
print(repr(time.strftime("%Y\0é%%%j\ud800%Z", time.gmtime(86400))))
for index, value in (1, 13), (2, 32), (3, 24), (4, 60), (5, 62), (6, -2), (7, 367), (0, 2**31):
    fields = [2000, 1, 1, 0, 0, 0, 0, 1, 0]
    fields[index] = value
    try:
        time.strftime("", tuple(fields))
    except Exception as error:
        print(type(error).__name__, error)
