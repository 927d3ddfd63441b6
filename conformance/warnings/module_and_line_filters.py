# A filter can name a module and a line.
# level: language
# needs: keyword-arguments, exceptions, import warnings, builtin UserWarning
# exercises: filter_search
# since: 3.9
import warnings

warnings.simplefilter("ignore")
warnings.filterwarnings("error", module="m", lineno=2)
warnings.warn_explicit("a", UserWarning, "f", 1, "m")
warnings.warn_explicit("a", UserWarning, "f", 2, "other")
try:
    warnings.warn_explicit("a", UserWarning, "f", 2, "m")
except UserWarning:
    print("UserWarning")
