# % with a tuple display pads, cuts and converts each item.
# level: language
# needs:
# exercises: optimize_format
# since: 3.9
a, b = "text", "é"
print("[%6s|%-6s|%.2s|%r|%a|%%]" % (a, a, a, a, b))
