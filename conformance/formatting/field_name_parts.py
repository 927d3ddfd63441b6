# A field name splits into its head and its accessors.
# level: detail
# needs:
# exercises: fieldnameiter_next
# since:
import _string

head, rest = _string.formatter_field_name_split("0.a[1][b]")
print(head, list(rest), _string.formatter_field_name_split("x")[0])
