# A message that is no Warning is passed to the category as it is.
# level: detail
# needs:
# exercises: warn_explicit
# since:
import warnings

warnings.simplefilter("error")
try:
    warnings.warn([1], FutureWarning)
except FutureWarning as e:
    print(e.args)
