# The filters are checked each time that they are read.
# level: detail
# needs:
# exercises: get_filter
# since:
import warnings

for filters in [(), [1], [(1, None, Warning, None, 0)], [("odd", None, Warning, None, 0)]]:
    warnings.filters = filters
    try:
        warnings.warn("text")
    except (TypeError, ValueError, RuntimeError) as refusal:
        print(refusal)
