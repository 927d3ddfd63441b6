# Seconds must be a number that fits.
# level: detail
# needs: exceptions, floats, big-ints, import time, builtin Exception, builtin float, builtin type
# exercises: _PyTime_FromSecondsObject
# since: 3.14
import time

for function in time.sleep, time.gmtime:
    for value in float("nan"), 1e300, 2**70, "1":
        try:
            function(value)
        except Exception as error:
            print(type(error).__name__, error)
