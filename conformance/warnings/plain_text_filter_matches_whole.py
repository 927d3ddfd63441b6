# A string in a filter must equal the text or module exactly.
# level: detail
# needs: exceptions, import warnings, builtin UserWarning, builtin Warning
# exercises: check_matched
# since: 3.9
import warnings

warnings.simplefilter("ignore")
warnings.filters.insert(0, ("error", "ab", Warning, "__main__", 0))
warnings.warn("abc")
try:
    warnings.warn("ab")
except UserWarning as e:
    print(e)
