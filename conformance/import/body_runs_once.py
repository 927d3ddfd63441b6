# A module runs at its first import only.
# level: language
# needs: functions
# exercises: IMPORT_NAME
# since: 3.9
import _noisy
import _noisy as again
print(again is _noisy)
