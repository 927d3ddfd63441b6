# Aware moments compare in UTC, and not with naive ones.
# level: detail
# needs: keyword-arguments, exceptions, floats, import datetime, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: datetime_astimezone
# since: 3.14
from datetime import *
east = timezone(timedelta(hours=5.5))
noon = datetime(2000, 1, 1, 12, tzinfo=east)
for source in r"""
noon.astimezone(UTC)
hash(noon) == hash(noon.astimezone(UTC))
noon.timestamp()
f"{noon:%Z %:z}"
noon == noon.replace(tzinfo=None)
noon < datetime.min
noon - datetime.min
timezone(timedelta(1))
time(tzinfo=tzinfo()).utcoffset()
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
