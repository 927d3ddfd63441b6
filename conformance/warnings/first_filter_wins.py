# The first matching filter decides, so an appended one comes last.
# level: language
# needs: keyword-arguments, import warnings, builtin UserWarning
# exercises: get_filter
# since: 3.9
import warnings

warnings.simplefilter("ignore")
warnings.simplefilter("error", UserWarning, append=True)
warnings.warn("quiet")
print("ignored")
