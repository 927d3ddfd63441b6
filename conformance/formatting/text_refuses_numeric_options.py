# Text takes no sign, #, = or grouping.
# level: language
# needs:
# exercises: format_string_internal
# since:
for spec in "+", " ", "#", "=3", ",", "_", "d":
    try:
        format("a", spec)
    except ValueError:
        print("ValueError")
