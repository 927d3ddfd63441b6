# Without the warnings module, the interpreter writes the line itself.
# level: detail
# needs: import _warnings, import sys, builtin UserWarning
# exercises: show_warning
# since: 3.9
import sys
import _warnings

sys.modules.pop("warnings", None)
sys.stderr = sys.stdout
_warnings.warn_explicit("text", UserWarning, "no such file", 3)
