# A filter applies to subclasses of its category only.
# level: language
# needs:
# exercises: filter_search
# since:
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
