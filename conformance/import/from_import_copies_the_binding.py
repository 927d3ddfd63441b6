# A name taken with from does not follow the module's variable.
# level: language
# needs:
# exercises: IMPORT_FROM
# since:
import _noisy
from _noisy import public, read
_noisy.public = 5
print(public, read())
