# A message that is no Warning is passed to the category as it is.
# level: detail
# needs: exceptions, import warnings, builtin FutureWarning
# exercises: warn_explicit
# since: 3.9
import warnings

warnings.simplefilter("error")
try:
    warnings.warn([1], FutureWarning)
except FutureWarning as e:
    print(e.args)
