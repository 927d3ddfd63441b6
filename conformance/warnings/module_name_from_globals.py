# The module is the frame's __name__, or <string> without one.
# level: detail
# needs:
# exercises: setup_context
# since:
import warnings


class Pattern:
    def match(self, module):
        print(module)


warnings.simplefilter("ignore")
warnings.filters.insert(0, ("error", None, Warning, Pattern(), 0))
for names in {"__name__": "m"}, {}, {"__name__": 1}, {"__name__": None}:
    exec("warn('a')", {"warn": warnings.warn, **names})
