# _showwarnmsg must be callable, and WarningMessage must exist.
# level: detail
# needs: del, exceptions, import warnings, builtin RuntimeError, builtin TypeError
# exercises: call_show_warning
# since: 3.9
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
