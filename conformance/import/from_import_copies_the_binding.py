# A name taken with from does not follow the module's variable.
# level: language
# needs: functions
# exercises: IMPORT_FROM
# since: 3.9
import _noisy
from _noisy import public, read
_noisy.public = 5
print(public, read())
