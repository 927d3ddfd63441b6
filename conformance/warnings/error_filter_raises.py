# Under the action error a warning is raised, as a UserWarning by default.
# level: language
# needs: exceptions, import warnings, builtin UserWarning
# exercises: warn_explicit
# since: 3.9
import warnings

warnings.simplefilter("error")
try:
    warnings.warn("text")
except UserWarning as e:
    print(e.args)
