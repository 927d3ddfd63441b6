# The hash of an aware value asks its zone only once, and a changed copy asks again.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, import datetime, builtin hash
# exercises: datetime_hash, time_hash
# since: 3.9
from datetime import datetime, time, timedelta, tzinfo
class Zone(tzinfo):
    def utcoffset(self, moment):
        print("asked")
        return timedelta(hours=1)
for value in datetime(2000, 1, 1, tzinfo=Zone()), time(tzinfo=Zone()):
    print(hash(value) == hash(value), hash(value.replace(hour=2)) == hash(value))
