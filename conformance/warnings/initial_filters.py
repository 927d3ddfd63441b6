# Five filters are set at the start.
# level: detail
# needs:
# exercises: init_filters
# since:
import warnings

for action, message, category, module, line in warnings.filters:
    print(action, message, category.__name__, module, line)
