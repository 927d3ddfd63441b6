# Only the digits before the point are grouped.
# level: language
# needs:
# exercises: parse_number
# since:
print(format(1234567.0, ",g"), format(123456.0, ",g"), format(1234.5, "012,.1e"), format(1e15, "_"))
