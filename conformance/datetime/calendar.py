# Ordinals, weeks and the ends of the calendar.
# level: detail
# needs: exceptions, import datetime, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: ymd_to_ord
# since: 3.14
from datetime import *
for source in r"""
date.fromordinal(730179)
date(2021, 1, 3).isocalendar()
date.fromisocalendar(2020, 53, 7)
date.fromisocalendar(2021, 53, 1)
date(1900, 2, 29)
date.max + timedelta(1)
date.max - date.min
date.min == datetime.min
date(99, 1, 2).strftime("%Y %F %f%z")
date.min.ctime()
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
