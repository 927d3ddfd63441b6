# The filters are checked each time that they are read.
# level: detail
# needs: exceptions, import warnings, builtin RuntimeError, builtin TypeError, builtin ValueError, builtin Warning
# exercises: get_filter
# since: 3.14
import warnings

for filters in [(), [1], [(1, None, Warning, None, 0)], [("odd", None, Warning, None, 0)]]:
    warnings.filters = filters
    try:
        warnings.warn("text")
    except (TypeError, ValueError, RuntimeError) as refusal:
        print(refusal)
