# Seconds must be a number that fits.
# level: detail
# needs:
# exercises: _PyTime_FromSecondsObject
# since:
import time

for function in time.sleep, time.gmtime:
    for value in float("nan"), 1e300, 2**70, "1":
        try:
            function(value)
        except Exception as error:
            print(type(error).__name__, error)
