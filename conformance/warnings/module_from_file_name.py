# Without a module, the file name less .py is matched.
# level: detail
# needs: functions, classes, import warnings, builtin UserWarning, builtin Warning
# exercises: normalize_module
# since: 3.9
import warnings


class Pattern:
    def match(self, module):
        print(module)


warnings.resetwarnings()
warnings.simplefilter("ignore")
warnings.filters.insert(0, ("error", None, Warning, Pattern(), 0))
for name in "a/b.py", "b.txt", "":
    warnings.warn_explicit("a", UserWarning, name, 1)
