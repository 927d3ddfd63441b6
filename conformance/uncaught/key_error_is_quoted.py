# The report shows the repr of a KeyError's key.
# level: detail
# needs:
# exercises: KeyError_str
# since: 3.9
{}[""]
