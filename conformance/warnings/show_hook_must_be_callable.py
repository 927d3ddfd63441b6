# _showwarnmsg must be callable, and WarningMessage must exist.
# level: detail
# needs:
# exercises: call_show_warning
# since:
import warnings

show = warnings._showwarnmsg
warnings._showwarnmsg = 1
try:
    warnings.warn("a")
except TypeError as e:
    print(e)
warnings._showwarnmsg = show
del warnings.WarningMessage
try:
    warnings.warn("b")
except RuntimeError as e:
    print(e)
