# A filter applies to subclasses of its category only.
# level: language
# needs: classes, inheritance, exceptions, import warnings, builtin FutureWarning, builtin Warning
# exercises: filter_search
# since: 3.9
import warnings


class Mine(FutureWarning):
    pass


warnings.simplefilter("ignore")
warnings.simplefilter("error", FutureWarning)
warnings.warn("quiet", Warning)
try:
    warnings.warn("loud", Mine)
except Mine:
    print("Mine")
