# The type c takes no sign, # or grouping.
# level: language
# needs: exceptions, builtin ValueError, builtin format
# exercises: format_long_internal
# since: 3.9
for option in "+#,":
    try:
        format(65, option + "c")
    except ValueError:
        print("ValueError")
