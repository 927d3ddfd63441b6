# Only the digits before the point are grouped.
# level: language
# needs: floats, builtin format
# exercises: parse_number
# since: 3.9
for spec in ",g", ",.7g", "012,.1e", "_":
    print(format(1234567.0, spec))
