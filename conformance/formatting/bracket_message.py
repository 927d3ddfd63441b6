# An unclosed bracket in a field name is reported when it is reached.
# level: detail
# needs: exceptions, import _string, builtin TypeError, builtin ValueError, builtin list
# exercises: _FieldNameIterator_item
# since: 3.9
import _string

head, rest = _string.formatter_field_name_split("a[0")
try:
    list(rest)
except ValueError as e:
    print(e)
try:
    _string.formatter_field_name_split(1)
except TypeError as e:
    print(e)
