# Each converter of times words its own refusal of text.
# level: detail
# needs: exceptions, import time, builtin TypeError
# exercises: _PyTime_FromSecondsObject, _PyTime_ObjectToTime_t
# since: 3.14
import time
for function in time.sleep, time.gmtime:
    try:
        function("1")
    except TypeError as e:
        print(e)
