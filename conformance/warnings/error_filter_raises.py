# Under the action error a warning is raised, as a UserWarning by default.
# level: language
# needs:
# exercises: warn_explicit
# since:
import warnings

warnings.simplefilter("error")
try:
    warnings.warn("text")
except UserWarning as e:
    print(e.args)
