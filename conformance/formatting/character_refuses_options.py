# The type c takes no sign, # or grouping.
# level: language
# needs:
# exercises: format_long_internal
# since:
for option in "+#,":
    try:
        format(65, option + "c")
    except ValueError:
        print("ValueError")
