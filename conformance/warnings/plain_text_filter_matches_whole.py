# A string in a filter must equal the text or module exactly.
# level: detail
# needs:
# exercises: check_matched
# since:
import warnings

warnings.simplefilter("ignore")
warnings.filters.insert(0, ("error", "ab", Warning, "__main__", 0))
warnings.warn("abc")
try:
    warnings.warn("ab")
except UserWarning as e:
    print(e)
