# The nearest name is suggested, a change of case costing least, and a distant one not at all.
# level: detail
# needs: import _suggestions
# exercises: _suggestions__generate_suggestions_impl
# since: 3.13
from _suggestions import _generate_suggestions as suggest
print(suggest(["length", "lenght_"], "lenght"), suggest(["spam", "SPAN"], "span"), suggest(["alpha"], "omega"))
