# The report of an AttributeError suggests a similar attribute.
# level: detail
# needs:
# exercises: _Py_CalculateSuggestions
# since: 3.10
[].apend(1)
