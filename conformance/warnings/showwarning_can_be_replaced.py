# A replaced showwarning receives the warning and its place.
# level: language
# needs: functions, default-arguments, import warnings, builtin UserWarning
# exercises: call_show_warning
# since: 3.9
import warnings


def show(message, category, filename, lineno, file=None, line=None):
    print(message, category is UserWarning, filename, lineno)


warnings.showwarning = show
warnings.warn_explicit("a", UserWarning, "f.py", 7)
