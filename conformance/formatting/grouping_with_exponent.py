# Only the digits before the point are grouped.
# level: language
# needs:
# exercises: parse_number
# since:
for spec in ",g", ",.7g", "012,.1e", "_":
    print(format(1234567.0, spec))
