# A Warning instance is raised as it is, whatever the category argument.
# level: language
# needs: exceptions, import warnings, builtin FutureWarning, builtin UserWarning
# exercises: get_category
# since: 3.9
import warnings

warnings.simplefilter("error")
w = FutureWarning(1, 2)
try:
    warnings.warn(w, UserWarning)
except FutureWarning as e:
    print(e is w)
