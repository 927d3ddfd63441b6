# A Warning instance is raised as it is, whatever the category argument.
# level: language
# needs:
# exercises: get_category
# since:
import warnings

warnings.simplefilter("error")
w = FutureWarning(1, 2)
try:
    warnings.warn(w, UserWarning)
except FutureWarning as e:
    print(e is w)
