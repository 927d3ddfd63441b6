# A message pattern matches at the start, in any case.
# level: language
# needs:
# exercises: check_matched
# since:
import warnings

warnings.simplefilter("ignore")
warnings.filterwarnings("error", "ab+")
warnings.warn("cab")
try:
    warnings.warn("ABBC")
except UserWarning:
    print("UserWarning")
