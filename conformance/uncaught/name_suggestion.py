# The report of a NameError suggests a similar name.
# level: detail
# needs:
# exercises: _Py_CalculateSuggestions
# since: 3.10
counter = 1
countr
