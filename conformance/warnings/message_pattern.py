# A message pattern matches at the start, in any case.
# level: language
# needs: exceptions, import warnings, builtin UserWarning
# exercises: check_matched
# since: 3.9
import warnings

warnings.simplefilter("ignore")
warnings.filterwarnings("error", "ab+")
warnings.warn("cab")
try:
    warnings.warn("ABBC")
except UserWarning:
    print("UserWarning")
