# Separators cannot be combined, doubled or used with n.
# level: language
# needs: exceptions, builtin ValueError, builtin format
# exercises: invalid_comma_and_underscore
# since: 3.9
for spec in ",_", "_,", ",,", ",n":
    try:
        format(1, spec)
    except ValueError:
        print("ValueError")
