# PyArg_ParseTupleAndKeywords reports a bad argument before a missing or unknown one, but not before too many.
# level: detail
# needs: lambda, keyword-arguments, exceptions, import datetime, builtin TypeError
# exercises: vgetargskeywords
# since: 3.10
import datetime
for call in (
    lambda: datetime.date("y"),
    lambda: datetime.date(month="m"),
    lambda: datetime.time("h", unknown=1),
    lambda: datetime.time("h", hour=1),
    lambda: datetime.time("h", 0, 0, 0, None, 0),
    lambda: datetime.date("y", 1, 1, 1),
):
    try:
        call()
    except TypeError as error:
        print(error)
