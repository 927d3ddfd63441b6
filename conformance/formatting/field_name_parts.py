# A field name splits into its head and its accessors.
# level: detail
# needs: import _string, builtin list
# exercises: fieldnameiter_next
# since: 3.9
import _string

head, rest = _string.formatter_field_name_split("0.a[1][b]")
print(head, list(rest), _string.formatter_field_name_split("x")[0])
