# A field that does not fit a C int is refused before its range is checked.
# level: detail
# needs: exceptions, big-ints, import datetime, builtin OverflowError, builtin ValueError, builtin type
# exercises: check_date_args
# since: 3.14
from datetime import date
for year in 2**31, -2**31 - 1, 2**63, 2**31 - 1:
    try:
        date(year, 1, 1)
    except (OverflowError, ValueError) as error:
        print(type(error).__name__, error)
