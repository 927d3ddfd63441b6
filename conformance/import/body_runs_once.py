# A module runs at its first import only.
# level: language
# needs:
# exercises: IMPORT_NAME
# since:
import _noisy
import _noisy as again
print(again is _noisy)
