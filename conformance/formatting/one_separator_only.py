# Separators cannot be combined, doubled or used with n.
# level: language
# needs:
# exercises: invalid_comma_and_underscore
# since:
for spec in ",_", "_,", ",,", ",n":
    try:
        format(1, spec)
    except ValueError:
        print("ValueError")
