# Text takes no sign, #, = or grouping.
# level: language
# needs: exceptions, builtin ValueError, builtin format
# exercises: format_string_internal
# since: 3.9
for spec in "+", " ", "#", "=3", ",", "_", "d":
    try:
        format("a", spec)
    except ValueError:
        print("ValueError")
