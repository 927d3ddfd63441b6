# Five filters are set at the start.
# level: detail
# needs: import warnings
# exercises: init_filters
# since: 3.9
import warnings

for action, message, category, module, line in warnings.filters:
    print(action, message, category.__name__, module, line)
