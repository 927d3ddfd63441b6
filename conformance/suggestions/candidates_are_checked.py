# The candidates for a suggestion have to be a list of strings.
# level: detail
# needs: exceptions, import _suggestions, builtin TypeError
# exercises: _suggestions__generate_suggestions_impl
# since: 3.13
from _suggestions import _generate_suggestions as suggest
for candidates in ("a",), ["a", 1]:
    try:
        suggest(candidates, "b")
    except TypeError as e:
        print(e)
