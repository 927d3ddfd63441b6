# format_map refuses positional fields.
# level: language
# needs: exceptions, builtin ValueError
# exercises: get_field_object
# since: 3.9
try:
    "{}".format_map({})
except ValueError:
    print("ValueError")
try:
    "{0}".format_map({0: 1})
except ValueError:
    print("ValueError")
