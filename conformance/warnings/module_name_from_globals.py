# The module is the frame's __name__, or <string> without one.
# level: detail
# needs: functions, display-unpacking, classes, import warnings, builtin Warning, builtin exec
# exercises: setup_context
# since: 3.9
import warnings


class Pattern:
    def match(self, module):
        print(module)


warnings.simplefilter("ignore")
warnings.filters.insert(0, ("error", None, Warning, Pattern(), 0))
for names in {"__name__": "m"}, {}, {"__name__": 1}, {"__name__": None}:
    exec("warn('a')", {"warn": warnings.warn, **names})
