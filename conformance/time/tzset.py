# tzset reads TZ again, and finds the standard time in either hemisphere.
# level: detail
# needs: import os, import time
# exercises: time_tzset
# since: 3.9
import os
import time

for zone in "EST+5EDT,M3.2.0,M11.1.0", "AEST-10AEDT,M10.1.0,M4.1.0":
    os.environ["TZ"] = zone
    time.tzset()
    print(time.timezone, time.altzone, time.daylight, time.tzname, time.ctime(0))
    print(time.mktime(time.localtime(10**9)))
