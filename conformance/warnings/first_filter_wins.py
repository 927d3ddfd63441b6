# The first matching filter decides, so an appended one comes last.
# level: language
# needs:
# exercises: get_filter
# since:
import warnings

warnings.simplefilter("ignore")
warnings.simplefilter("error", UserWarning, append=True)
warnings.warn("quiet")
print("ignored")
